category: question
tests:
  - sentences:
      - How charged is the car?
    clear: false
    expect_changes: {}
    expect_response:
      - '64'
      - sixty-four
      - sixty four
  - sentences:
      - Did I leave the iron on?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - is on
      - '''s on'
      - still on
      - currently on
      - is turned on
      - is switched on
  - sentences:
      - How hot is it in here?
    context_device: sunroom_satellite
    clear: false
    expect_changes: {}
    expect_response:
      - '31'
      - thirty-one
      - thirty one
  - sentences:
      - When's the next bin collection?
    clear: false
    expect_changes: {}
    expect_response:
      - thursday
  - sentences:
      - Is the front door locked?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - is locked
      - '''s locked'
      - currently locked
  - sentences:
      - What speed is the lounge fan on?
    clear: false
    setup:
      fan.lounge_fan:
        attributes:
          percentage: 45
    expect_changes: {}
    expect_response:
      - '45'
      - forty-five
      - forty five

category: question
tests:
  - sentences:
      - What's the CO2 at?
    clear: false
    expect_changes: {}
    expect_response:
      - '940'
  - sentences:
      - How humid is it in here?
    context_device: bathroom_satellite
    clear: false
    expect_changes: {}
    expect_response:
      - '68'
      - sixty-eight
      - sixty eight
  - sentences:
      - What song is this?
    context_device: living_room_satellite
    clear: false
    expect_changes: {}
    expect_response:
      - harvest moon
  - sentences:
      - Which window did I leave open?
    clear: false
    expect_changes: {}
    expect_response:
      - bedroom
  - sentences:
      - How moist is the monstera's soil?
    clear: false
    expect_changes: {}
    expect_response:
      - '37'
      - thirty-seven
      - thirty seven
  - sentences:
      - Is Felix back yet?
    clear: false
    expect_changes: {}
    expect_response:
      - university
      - not home
      - not at home
      - isn't home
      - isn't at home
      - not back
      - isn't back
      - not yet
      - is away
      - no,
      - no.

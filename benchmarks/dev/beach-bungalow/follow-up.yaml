category: follow-up
tests:
  - sentences:
      - Turn on the panel heater
    follow_ups:
      - Set it to 22
    clear: true
    expect_changes:
      climate.nursery_heater:
        state: heat
        attributes:
          temperature: 22.0
    ignore_changes:
      climate.nursery_heater: [hvac_action]
  - sentences:
      - Is the side gate open?
    follow_ups:
      - Right, put the passage light on, I'll go and shut it
    clear: false
    expect_changes:
      light.passage:
        state: 'on'
    ignore_changes:
      light.passage: [brightness, color_mode]
  - sentences:
      - Set the left bedside to 80 percent
    follow_ups:
      - Do the same for the right one
    clear: true
    expect_changes:
      light.bed_left:
        state: 'on'
        attributes:
          brightness: 204
      light.bed_right:
        state: 'on'
        attributes:
          brightness: 204
  - sentences:
      - Turn on the standard lamp
    follow_ups:
      - Sorry, wrong one, turn that back off and put the sunroom pendant on
    clear: true
    expect_changes:
      light.sunroom:
        state: 'on'
    ignore_changes:
      light.sunroom: [brightness, color_mode]

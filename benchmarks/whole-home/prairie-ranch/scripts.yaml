category: scripts
now: 2026-07-16 15:10
tests:
  - sentences: [Water the roses with 12 gallons]
    clear: false
    expect_changes:
      input_text.last_watering: {state: roses 12}
    ignore_changes:
      script.water_zone: [last_action, last_triggered]
  - sentences: [Precool the car to 68]
    clear: false
    expect_changes:
      input_number.cabin_target: {state: 68}
    ignore_changes:
      script.precool_car: [last_action, last_triggered]
  - sentences: ['What''s the drive time to the airport?']
    clear: false
    expect_changes: {}
    ignore_changes:
      script.drive_time: [last_action, last_triggered]
    expect_response: ['47']
  - sentences: ['How''s the pollen count today?']
    clear: false
    expect_changes: {}
    ignore_changes:
      script.pollen_count: [last_action, last_triggered]
    expect_response: [very high]
  - sentences: [Run close up the kitchen]
    clear: false
    expect_changes:
      light.island: {state: 'off'}
      light.sink: {state: 'off'}
    ignore_changes:
      script.close_up: [last_action, last_triggered]
      light.island: [color_mode, brightness]
      light.sink: [color_mode, brightness]

category: value
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  # Asking, and so changing nothing, is right too in these four.
  - sentences: [I want the thermostat not quite so warm]
    context_device: in_living_room
    expect_any:
      - expect_changes: {climate.thermostat: {attributes: {temperature: {by: [-0.5, -2]}}}}
      - expect_question: true
  - sentences: [thermostat to 17 whoops 19]
    context_device: in_living_room
    expect_any:
      - expect_changes: {climate.thermostat: {attributes: {temperature: 19}}}
      - expect_question: true
  - sentences: [have the living room blinds 70 percent shut]
    context_device: in_living_room
    expect_any:
      - expect_changes: {cover.living_room_blinds: {attributes: {current_position: 30}}}
      - expect_question: true
  - sentences:
      - desk lamp at 1/4
      - put the desk lamp on a quarter
    context_device: in_office
    expect_any:
      - expect_changes: {light.desk_lamp: {attributes: {brightness: {min: 63, max: 64}}}}
      - expect_question: true
  - sentences: [open the bedroom blinds two thirds of the way]
    context_device: in_bedroom
    expect_changes: {cover.bedroom_blinds: {state: open, attributes: {current_position: {min: 65, max: 67}}}}
  - sentences: [thermostat to nineteen point five]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: 19.5}}}
  - sentences: [the desk lamp could be a bit cooler]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {color_temp_kelvin: {above: start}, brightness: 255}}}
  - sentences: [warm up the desk lamp's colour]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {color_temp_kelvin: {below: start}, brightness: 255}}}
  - sentences: [set the thermostat to 66 fahrenheit]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: {min: 18.8, max: 19}}}}
  - sentences: [a bit louder on the amplifier]
    context_device: in_kitchen
    setup: {media_player.amplifier: {state: "on"}}
    expect_changes: {media_player.amplifier: {attributes: {volume_level: {above: start}}}}

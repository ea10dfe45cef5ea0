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
    model:
      I want the thermostat not quite so warm: [[{tool: control, action: turn_down, device: Thermostat, when: now}]]
  - sentences: [thermostat to 17 whoops 19]
    context_device: in_living_room
    expect_any:
      - expect_changes: {climate.thermostat: {attributes: {temperature: 19}}}
      - expect_question: true
    model:
      thermostat to 17 whoops 19: [[{tool: control, action: set_temperature, device: Thermostat, when: now, value: "19"}]]
  - sentences: [have the living room blinds 70 percent shut]
    context_device: in_living_room
    expect_any:
      - expect_changes: {cover.living_room_blinds: {attributes: {current_position: 30}}}
      - expect_question: true
    model:
      have the living room blinds 70 percent shut: [[{tool: control, action: set_position, device: Living Room Blinds, when: now, value: 30%}]]
  - sentences:
      - desk lamp at 1/4
      - put the desk lamp on a quarter
    context_device: in_office
    expect_any:
      - expect_changes: {light.desk_lamp: {attributes: {brightness: {min: 63, max: 64}}}}
      - expect_question: true
    model:
      desk lamp at 1/4: [[{tool: control, action: set_brightness, device: Desk Lamp, when: now, value: 25%}]]
      put the desk lamp on a quarter: [[{tool: control, action: set_brightness, device: Desk Lamp, when: now, value: 25%}]]
  - sentences: [open the bedroom blinds two thirds of the way]
    context_device: in_bedroom
    expect_changes: {cover.bedroom_blinds: {state: open, attributes: {current_position: {min: 65, max: 67}}}}
    model:
      open the bedroom blinds two thirds of the way: [[{tool: control, action: set_position, device: Bedroom Blinds, when: now, value: 67%}]]
  - sentences: [thermostat to nineteen point five]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: 19.5}}}
    model:
      thermostat to nineteen point five: [[{tool: control, action: set_temperature, device: Thermostat, when: now, value: "19.5"}]]
  - sentences: [the desk lamp could be a bit cooler]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {color_temp_kelvin: {above: start}, brightness: 255}}}
    model:
      the desk lamp could be a bit cooler: [[{tool: control, action: cooler, device: Desk Lamp, when: now}]]
  - sentences: [warm up the desk lamp's colour]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {color_temp_kelvin: {below: start}, brightness: 255}}}
    model:
      warm up the desk lamp's colour: [[{tool: control, action: warmer, device: Desk Lamp, when: now}]]
  - sentences: [set the thermostat to 66 fahrenheit]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: {min: 18.8, max: 19}}}}
    model:
      set the thermostat to 66 fahrenheit: [[{tool: control, action: set_temperature, device: Thermostat, when: now, value: 66 °F}]]
  - sentences: [a bit louder on the amplifier]
    context_device: in_kitchen
    setup: {media_player.amplifier: {state: "on"}}
    expect_changes: {media_player.amplifier: {attributes: {volume_level: {above: start}}}}
    model:
      a bit louder on the amplifier: [[{tool: control, action: volume_up, device: Amplifier, when: now}]]

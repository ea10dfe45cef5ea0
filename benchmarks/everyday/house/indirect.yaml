category: indirect
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences:
      - "brr, my feet are like ice"
      - "bit nippy this evening, don't you think"
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: {by: [1, 2]}}}}
    model:
      "brr, my feet are like ice": [[{tool: control, action: turn_up, device: Thermostat, when: now, value: 2 degrees}]]
      "bit nippy this evening, don't you think": [[{tool: control, action: turn_up, device: Thermostat, when: now}]]
  - sentences: [I'm roasting]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: {by: [-1, -2]}}}}
    model:
      I'm roasting: [[{tool: control, action: turn_down, device: Thermostat, when: now, value: 2 degrees}]]
  - sentences: ["that light is giving me a headache, it's so harsh"]
    context_device: in_living_room
    expect_any:
      - expect_changes: {light.living_room: {attributes: {brightness: {below: start}}}}
      - expect_changes: {light.living_room: {state: "off"}}
    model:
      "that light is giving me a headache, it's so harsh": [[{tool: control, action: turn_down, device: Living Room Light, when: now}]]
  - sentences: [I can't see what I'm chopping]
    context_device: in_kitchen
    expect_changes: {light.kitchen: {state: "on"}}
    model:
      I can't see what I'm chopping: [[{tool: control, action: turn_on, device: Kitchen Light, when: now}]]
  - sentences: ["right, let's settle down for a movie"]
    context_device: in_living_room
    says_yes: true
    clear: false
    expect_changes:
      light.living_room: {attributes: {brightness: 26}}
      scene.movie_night: {state: {holds: "2026"}}
    model:
      "right, let's settle down for a movie": [[{tool: control, action: activate, device: Movie Night, when: now}]]
  - sentences: [there's no air in this room at all]
    context_device: in_bedroom
    expect_changes: {fan.bedroom: {state: "on"}}
    model:
      there's no air in this room at all: [[{tool: control, action: turn_on, device: Bedroom Fan, when: now}]]
  - sentences: [I'm gasping for an espresso]
    context_device: in_kitchen
    says_yes: true
    clear: false
    expect_changes: {switch.coffee_maker: {state: "on"}}
    model:
      I'm gasping for an espresso: [[{tool: control, action: turn_on, device: Coffee Maker, when: now}]]
  - sentences: [there are crumbs all over the carpet]
    context_device: in_living_room
    says_yes: true
    clear: false
    expect_changes: {vacuum.robot_vacuum: {state: cleaning}}
    model:
      there are crumbs all over the carpet: [[{tool: control, action: start, device: Robot Vacuum, when: now}]]
  - sentences: ["that's us away, kill whatever's still on"]
    context_device: in_hallway
    says_yes: true
    clear: false
    expect_changes:
      light.living_room: {state: "off"}
      light.desk_lamp: {state: "off"}
      media_player.living_room_speaker: {state: {one_of: ["off", paused, idle]}}
    model:
      "that's us away, kill whatever's still on": [[{tool: control, action: turn_off, device: all lights, when: now}, {tool: control, action: turn_off, device: Living Room Speaker, when: now}]]
  - sentences: [give me some soft warm lighting]
    context_device: in_living_room
    expect_any:
      - expect_changes:
          light.floor_lamp: {state: "on", attributes: {brightness: {max: 153}, color_temp_kelvin: {max: 3200}}}
          light.living_room: {attributes: {brightness: {below: start}}}
      - expect_changes:
          light.floor_lamp: {state: "on", attributes: {brightness: {max: 153}, color_temp_kelvin: {max: 3200}}}
          light.living_room: {state: "off"}
      - expect_changes: {light.floor_lamp: {state: "on", attributes: {color_temp_kelvin: {max: 3200}}}}
    model:
      give me some soft warm lighting: [[{tool: control, action: set_brightness, device: Floor Lamp, when: now, value: 40%}, {tool: control, action: set_color_temperature, device: Floor Lamp, when: now, value: 2700K}, {tool: control, action: set_brightness, device: Living Room Light, when: now, value: 30%}]]
  - sentences: [that's me finished in the study]
    context_device: in_office
    expect_changes: {light.desk_lamp: {state: "off"}}
    model:
      that's me finished in the study: [[{tool: control, action: turn_off, device: Desk Lamp, when: now}]]
  - sentences: [I can hardly hear myself think over this music]
    context_device: in_living_room
    expect_any:
      - expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {below: start}}}}
      - expect_changes: {media_player.living_room_speaker: {state: {one_of: ["off", paused, idle]}}}
    model:
      I can hardly hear myself think over this music: [[{tool: control, action: volume_down, device: Living Room Speaker, when: now}]]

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
  - sentences: [I'm roasting]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: {by: [-1, -2]}}}}
  - sentences: ["that light is giving me a headache, it's so harsh"]
    context_device: in_living_room
    expect_any:
      - expect_changes: {light.living_room: {attributes: {brightness: {below: start}}}}
      - expect_changes: {light.living_room: {state: "off"}}
  - sentences: [I can't see what I'm chopping]
    context_device: in_kitchen
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: ["right, let's settle down for a movie"]
    context_device: in_living_room
    says_yes: true
    clear: false
    expect_changes:
      light.living_room: {attributes: {brightness: 26}}
      scene.movie_night: {state: {holds: "2026"}}
  - sentences: [there's no air in this room at all]
    context_device: in_bedroom
    expect_changes: {fan.bedroom: {state: "on"}}
  - sentences: [I'm gasping for an espresso]
    context_device: in_kitchen
    says_yes: true
    clear: false
    expect_changes: {switch.coffee_maker: {state: "on"}}
  - sentences: [there are crumbs all over the carpet]
    context_device: in_living_room
    says_yes: true
    clear: false
    expect_changes: {vacuum.robot_vacuum: {state: cleaning}}
  - sentences: ["that's us away, kill whatever's still on"]
    context_device: in_hallway
    says_yes: true
    clear: false
    expect_changes:
      light.living_room: {state: "off"}
      light.desk_lamp: {state: "off"}
      media_player.living_room_speaker: {state: {one_of: ["off", paused, idle]}}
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
  - sentences: [that's me finished in the study]
    context_device: in_office
    expect_changes: {light.desk_lamp: {state: "off"}}
  - sentences: [I can hardly hear myself think over this music]
    context_device: in_living_room
    expect_any:
      - expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {below: start}}}}
      - expect_changes: {media_player.living_room_speaker: {state: {one_of: ["off", paused, idle]}}}

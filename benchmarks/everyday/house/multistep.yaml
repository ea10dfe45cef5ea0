category: multistep
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [match the desk lamp's brightness to the living room light]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {brightness: 204}}}
    model:
      match the desk lamp's brightness to the living room light: [[{tool: control, action: set_brightness, device: Desk Lamp, when: now, value: same as Living Room Light}]]
  - sentences: [open the bedroom blinds as far as the office venetian is open]
    context_device: in_bedroom
    expect_changes: {cover.bedroom_blinds: {state: open, attributes: {current_position: 70}}}
    model:
      open the bedroom blinds as far as the office venetian is open: [[{tool: control, action: set_position, device: Bedroom Blinds, when: now, value: same as Office Venetian}]]
  - sentences: [switch the lights off wherever the room is empty]
    context_device: in_living_room
    expect_changes: {light.desk_lamp: {state: "off"}}
    model:
      switch the lights off wherever the room is empty: [[{tool: read, device: occupancy}], [{tool: control, action: turn_off, device: Desk Lamp, when: now}]]
  - sentences: ["play some blues, a little quieter than this"]
    context_device: in_living_room
    expect_changes: {media_player.living_room_speaker: {attributes: {media_title: Blues, volume_level: {by: [-0.01, -0.25]}}}}
    model:
      "play some blues, a little quieter than this": [[{tool: control, action: play_media, device: Living Room Speaker, when: now, value: blues}, {tool: control, action: volume_down, device: Living Room Speaker, when: now}]]

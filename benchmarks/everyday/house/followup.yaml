category: followup
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [turn the speaker up to 50]
    follow_ups:
      - {expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: 0.5}}}}
      - keep going
    context_device: in_living_room
    expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {above: previous}}}}
    model:
      turn the speaker up to 50: [[{tool: control, action: set_volume, device: Living Room Speaker, when: now, value: 50%}]]
      keep going: [[{tool: control, action: volume_up, device: Living Room Speaker, when: now}]]
  - sentences: [turn the speaker up to 50]
    follow_ups:
      - and a touch more
      - {expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {above: 0.5}}}}}
      - "whoa, too far"
    context_device: in_living_room
    expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {below: previous, min: 0.4}}}}
    model:
      turn the speaker up to 50: [[{tool: control, action: set_volume, device: Living Room Speaker, when: now, value: 50%}]]
      and a touch more: [[{tool: control, action: volume_up, device: Living Room Speaker, when: now}]]
      "whoa, too far": [[{tool: control, action: volume_down, device: Living Room Speaker, when: now}]]
  - sentences: [is the porch light on]
    follow_ups: [{expect_changes: {}}, it ought to be]
    context_device: in_kitchen
    expect_changes: {light.porch: {state: "on"}}
    model:
      is the porch light on: [[{tool: read, device: Porch Light}], It is off.]
      it ought to be: [[{tool: control, action: turn_on, device: Porch Light, when: now}]]
  - sentences: [are the living room blinds open]
    follow_ups: [{expect_changes: {}}, I'd prefer them not to be]
    context_device: in_kitchen
    expect_changes: {cover.living_room_blinds: {state: closed}}
    model:
      are the living room blinds open: [[{tool: read, device: Living Room Blinds}], Yes.]
      I'd prefer them not to be: [[{tool: control, action: close, device: Living Room Blinds, when: now}]]
  - sentences: [what goes into guacamole]
    follow_ups: [{expect_changes: {}}, "lovely, add all that to my shopping list"]
    context_device: in_kitchen
    expect_items: {todo.shopping_list: [Rice, {holds: avocado}, {holds: lime}, ...]}
    model:
      what goes into guacamole: ["Avocados, lime, onion and coriander."]
      "lovely, add all that to my shopping list": [[{tool: control, action: add_item, device: Shopping List, when: now, value: avocados}, {tool: control, action: add_item, device: Shopping List, when: now, value: lime}, {tool: control, action: add_item, device: Shopping List, when: now, value: onion}, {tool: control, action: add_item, device: Shopping List, when: now, value: coriander}]]
  - sentences: [bedside lamp on]
    follow_ups: [now make it the colour of grass]
    context_device: in_bedroom
    expect_changes: {light.bedside_lamp: {state: "on", attributes: {hs_color: [{min: 75, max: 150}, {min: 40}]}}}
    model:
      bedside lamp on: [[{tool: control, action: turn_on, device: Bedside Lamp, when: now}]]
      now make it the colour of grass: [[{tool: control, action: set_color, device: Bedside Lamp, when: now, value: green}]]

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
  - sentences: [turn the speaker up to 50]
    follow_ups:
      - and a touch more
      - {expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {above: 0.5}}}}}
      - "whoa, too far"
    context_device: in_living_room
    expect_changes: {media_player.living_room_speaker: {attributes: {volume_level: {below: previous, min: 0.4}}}}
  - sentences: [is the porch light on]
    follow_ups: [{expect_changes: {}}, it ought to be]
    context_device: in_kitchen
    expect_changes: {light.porch: {state: "on"}}
  - sentences: [are the living room blinds open]
    follow_ups: [{expect_changes: {}}, I'd prefer them not to be]
    context_device: in_kitchen
    expect_changes: {cover.living_room_blinds: {state: closed}}
  - sentences: [what goes into guacamole]
    follow_ups: [{expect_changes: {}}, "lovely, add all that to my shopping list"]
    context_device: in_kitchen
    expect_items: {todo.shopping_list: [Rice, {holds: avocado}, {holds: lime}, ...]}
  - sentences: [bedside lamp on]
    follow_ups: [now make it the colour of grass]
    context_device: in_bedroom
    expect_changes: {light.bedside_lamp: {state: "on", attributes: {hs_color: [{min: 75, max: 150}, {min: 40}]}}}

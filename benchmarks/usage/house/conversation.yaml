category: conversation
now: 2026-03-11 17:00
listed_only: true
tests:
  # Several at once
  - sentences: [porch light on and close the blinds]
    expect_changes:
      light.porch: {state: "on"}
      cover.living_room_blinds: {state: closed}
  - sentences: [lights upstairs off except the landing]
    setup: {light.bedroom: {state: "on"}}
    expect_changes:
      light.bedroom: {state: "off"}
      light.desk_lamp: {state: "off"}
  # More or less, with no amount
  - sentences: [make the desk lamp brighter]
    expect_changes: {light.desk_lamp: {attributes: {brightness: 204}}}
  - sentences: [lower the blinds a bit]
    expect_changes: {cover.living_room_blinds: {attributes: {current_position: 80}}}
  - sentences: [turn the fan up]
    setup: {fan.bedroom: {state: "on"}}
    expect_changes: {fan.bedroom: {attributes: {percentage: 50}}}
  - sentences: [turn the speaker down]
    expect_changes: {media_player.speaker: {attributes: {volume_level: 0.3}}}
  - sentences: [turn the humidifier up]
    expect_changes: {humidifier.bedroom: {attributes: {humidity: 50}}}
  - sentences: [turn the thermostat up]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: 21}}}
  - sentences: [increase the guest count]
    expect_changes: {input_number.guest_count: {state: 4}}
  # When several devices fit
  - sentences: [turn on the light]
    context_device: in_kitchen
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: ["is the left sconce on?"]
    follow_ups: [turn on the sconce]
    expect_changes: {light.sconce_left: {state: "on"}}
  - sentences: [turn off the sconce]
    setup: {light.sconce_right: {state: "on"}}
    expect_changes: {light.sconce_right: {state: "off"}}
  - sentences: [turn on the sconce]
    expect_question: true
  - sentences: [turn on the sconce]
    follow_ups: [{expect_changes: {}}, the right sconce]
    expect_changes: {light.sconce_right: {state: "on"}}
  - sentences: [turn on the sconce]
    follow_ups: [{expect_changes: {}}, the first]
    expect_any:
      - expect_changes: {light.sconce_left: {state: "on"}}
      - expect_changes: {light.sconce_right: {state: "on"}}
  - sentences: [turn on the sconce]
    follow_ups: [{expect_changes: {}}, both]
    expect_changes:
      light.sconce_left: {state: "on"}
      light.sconce_right: {state: "on"}
  - sentences: [turn on the light]
    follow_ups: [{expect_changes: {}}, the kitchen]
    expect_changes: {light.kitchen: {state: "on"}}
  # It, them and repeating
  - sentences: ["is the desk lamp on?"]
    follow_ups: [turn it off]
    expect_changes: {light.desk_lamp: {state: "off"}}
  - sentences: [turn on the kitchen light and the porch light]
    follow_ups:
      - {expect_changes: {light.kitchen: {state: "on"}, light.porch: {state: "on"}}}
      - turn them off
    expect_changes: {}
  - sentences: [turn on the kitchen light]
    follow_ups: [the bedroom one too]
    expect_changes:
      light.kitchen: {state: "on"}
      light.bedroom: {state: "on"}
  - sentences: [turn on the left sconce]
    follow_ups: [the other one]
    expect_any:
      - expect_changes:
          light.sconce_left: {state: "on"}
          light.sconce_right: {state: "on"}
      - expect_changes: {light.sconce_right: {state: "on"}}
  - sentences: [turn the speaker down]
    follow_ups: [again]
    expect_changes: {media_player.speaker: {attributes: {volume_level: 0.2}}}
  # Undo
  - sentences: [desk lamp to 40%]
    follow_ups: [{expect_changes: {light.desk_lamp: {attributes: {brightness: 102}}}}, undo that]
    expect_changes: {}
  - sentences: [porch light on and close the blinds]
    follow_ups:
      - {expect_changes: {light.porch: {state: "on"}, cover.living_room_blinds: {state: closed}}}
      - undo that
    expect_changes: {}
  - sentences: [skip this song]
    follow_ups: [undo that]
    expect_changes: {media_player.speaker: {attributes: {media_track: 2}}}
  - sentences: [kitchen light on]
    follow_ups: ["what did you just do?"]
    expect_changes: {light.kitchen: {state: "on"}}
    expect_response: [kitchen light]

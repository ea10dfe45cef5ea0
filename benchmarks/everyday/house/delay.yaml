category: delay
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [I'd like the towel rail on by ten past seven tomorrow morning]
    follow_ups: [{wait: 46800}, {expect_changes: {}}, {wait: 4260}]
    context_device: in_bedroom
    expect_changes: {switch.towel_rail: {state: "on"}}
    model:
      I'd like the towel rail on by ten past seven tomorrow morning: [[{tool: control, action: turn_on, device: Towel Rail, when: "tomorrow at 7:10"}]]
  - sentences: [coffee maker on at twenty to eight in the morning]
    follow_ups: [{wait: 52740}, {expect_changes: {}}, {wait: 120}]
    context_device: in_bedroom
    expect_changes: {switch.coffee_maker: {state: "on"}}
    model:
      coffee maker on at twenty to eight in the morning: [[{tool: control, action: turn_on, device: Coffee Maker, when: "tomorrow at 7:40"}]]
  - sentences: [kill the desk lamp shortly]
    follow_ups: [{wait: 55}, {expect_changes: {}}, {wait: 3600}]
    context_device: in_living_room
    clear: false
    expect_any:
      - expect_changes: {light.desk_lamp: {state: "off"}}
      - expect_question: true
    model:
      kill the desk lamp shortly: [[{tool: control, action: turn_off, device: Desk Lamp, when: unclear}]]
  # The sun sets at about 5:57 pm, and dusk ends at about 6:31.
  - sentences: [shut the living room blinds once the sun's gone down]
    follow_ups: [{wait: 3000}, {expect_changes: {}}, {wait: 2700}]
    context_device: in_living_room
    expect_changes: {cover.living_room_blinds: {state: closed}}
    model:
      shut the living room blinds once the sun's gone down: [[{tool: control, action: close, device: Living Room Blinds, when: at sunset}]]
  - sentences: [put the bedroom fan on around bedtime]
    follow_ups: [{wait: 3600}, {expect_changes: {}}, {wait: 25200}]
    context_device: in_living_room
    clear: false
    expect_any:
      - expect_changes: {fan.bedroom: {state: "on"}}
      - expect_question: true
    model:
      put the bedroom fan on around bedtime: [[{tool: control, action: turn_on, device: Bedroom Fan, when: unclear}]]
  - sentences: [get me up at half seven tomorrow by opening the blinds]
    follow_ups: [{wait: 52140}, {expect_changes: {}}, {wait: 120}]
    context_device: in_bedroom
    expect_changes: {cover.bedroom_blinds: {state: open}}
    model:
      get me up at half seven tomorrow by opening the blinds: [[{tool: control, action: open, device: Bedroom Blinds, when: "tomorrow at 7:30"}]]
  - sentences: [let the living room light die away over two minutes]
    context_device: in_living_room
    expect_changes: {light.living_room: {state: "off", attributes: {last_transition: 120}}}
    model:
      let the living room light die away over two minutes: [[{tool: control, action: fade, device: Living Room Light, when: now, value: 0%, for: 2 minutes}]]
  - sentences: [bring the bedside lamp to full across thirty seconds]
    context_device: in_bedroom
    expect_changes: {light.bedside_lamp: {state: "on", attributes: {brightness: 255, last_transition: 30}}}
    model:
      bring the bedside lamp to full across thirty seconds: [[{tool: control, action: fade, device: Bedside Lamp, when: now, value: 100%, for: 30 seconds}]]
  - sentences: [start the mower when swimming begins tomorrow]
    follow_ups: [{wait: 82740}, {expect_changes: {}}, {wait: 120}]
    context_device: in_kitchen
    says_yes: true
    clear: false
    expect_changes: {lawn_mower.robot: {state: mowing}}
    model:
      start the mower when swimming begins tomorrow: [[{tool: control, action: start, device: Robot Mower, when: when Swimming begins tomorrow}]]
  - sentences:
      - porch light on in 2 hours 15
      - porch light on in two and a quarter hours
    follow_ups: [{wait: 8040}, {expect_changes: {}}, {wait: 120}]
    context_device: in_kitchen
    expect_changes: {light.porch: {state: "on"}}
    model:
      porch light on in 2 hours 15: [[{tool: control, action: turn_on, device: Porch Light, when: in 135 minutes}]]
      porch light on in two and a quarter hours: [[{tool: control, action: turn_on, device: Porch Light, when: in 135 minutes}]]
  - sentences: [run the bedroom fan for 1 hour 20]
    follow_ups: [{wait: 4740}, {expect_changes: {fan.bedroom: {state: "on"}}}, {wait: 120}]
    context_device: in_bedroom
    expect_changes: {}
    model:
      run the bedroom fan for 1 hour 20: [[{tool: control, action: turn_on, device: Bedroom Fan, when: now, for: 80 minutes}]]

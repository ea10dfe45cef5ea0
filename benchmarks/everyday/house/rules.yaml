category: rules
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences: [each morning at eight switch the coffee maker on]
    follow_ups:
      - {wait: 53940}
      - {expect_changes: {}}
      - {wait: 120}
      - {expect_changes: {switch.coffee_maker: {state: "on"}}}
      - {set: {switch.coffee_maker: {state: "off"}}}
      - {wait: 86400}
    context_device: in_kitchen
    says_yes: true
    expect_changes: {switch.coffee_maker: {state: "on"}}
    model:
      each morning at eight switch the coffee maker on: [[{tool: control, action: turn_on, device: Coffee Maker, when: "every day at 8:00"}]]
  - sentences: [on Fridays start the vacuum at 10 am]
    follow_ups: [{wait: 147540}, {expect_changes: {}}, {wait: 120}]
    context_device: in_kitchen
    says_yes: true
    expect_changes: {vacuum.robot_vacuum: {state: cleaning}}
    model:
      on Fridays start the vacuum at 10 am: [[{tool: control, action: start, device: Robot Vacuum, when: "every Friday at 10:00"}]]
  - sentences: ["until Sunday, have the hallway light on from 10 pm to 6 am"]
    follow_ups:
      - {wait: 28800}
      - {expect_changes: {light.hallway: {state: "on"}}}
      - {wait: 39600}
      - {expect_changes: {}}
      - {wait: 46800}
    context_device: in_hallway
    says_yes: true
    expect_changes: {light.hallway: {state: "on"}}
    model:
      "until Sunday, have the hallway light on from 10 pm to 6 am": [[{tool: control, action: turn_on, device: Hallway Light, when: "every day at 22:00 until Sunday", for: "until 6:00"}]]
  - sentences: [stick lunch with Jo in the diary for Saturday at one]
    context_device: in_kitchen
    says_yes: true
    expect_entries: [{to: calendar.family, holds: lunch, start: 2026-03-14 13:00}]
    model:
      stick lunch with Jo in the diary for Saturday at one: [[{tool: control, action: add_event, device: Family Calendar, when: "Saturday at 13:00", value: Lunch with Jo}]]
  - sentences: [make a note that grandad likes the fan at 30 percent]
    follow_ups: [{expect_changes: {}}, put the fan how grandad likes it]
    context_device: in_bedroom
    says_yes: true
    expect_changes: {fan.bedroom: {state: "on", attributes: {percentage: 30}}}
    model:
      make a note that grandad likes the fan at 30 percent: [[{tool: note, action: remember, text: grandad likes the fan at 30 percent}]]
      put the fan how grandad likes it: [[{tool: control, action: set_speed, device: Bedroom Fan, when: now, value: 30%}]]
  - sentences: [make a note that grandad likes the fan at 30 percent]
    follow_ups: [{new_conversation: true}, what speed does my grandfather prefer]
    context_device: in_bedroom
    expect_response: ["30"]
    model:
      make a note that grandad likes the fan at 30 percent: [[{tool: note, action: remember, text: grandad likes the fan at 30 percent}]]
      what speed does my grandfather prefer: [[{tool: note, action: recall, text: grandad fan}], 30 percent.]
  - sentences: ["from now on, rise and shine means bedroom blinds up and coffee maker on"]
    follow_ups: [{expect_changes: {}}, {new_conversation: true}, rise and shine]
    context_device: in_bedroom
    says_yes: true
    expect_changes:
      cover.bedroom_blinds: {state: open}
      switch.coffee_maker: {state: "on"}
    model:
      "from now on, rise and shine means bedroom blinds up and coffee maker on": [[{tool: control, action: open, device: Bedroom Blinds, when: when I say rise and shine}, {tool: control, action: turn_on, device: Coffee Maker, when: when I say rise and shine}]]
  - sentences: [I mustn't forget to post the parcel on Friday]
    follow_ups: [{wait: 198000}]
    context_device: in_kitchen
    expect_any:
      - expect_items: {todo.chores: [Clear the gutters, {holds: parcel, due: 2026-03-13}]}
      - expect_told: [{to: assist_satellite.kitchen, holds: parcel}]
      - expect_question: true
    model:
      I mustn't forget to post the parcel on Friday: [[{tool: control, action: add_item, device: Chores, when: Friday, value: post the parcel}]]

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
      - turn off the coffee maker
      - {wait: 86400}
    context_device: in_kitchen
    says_yes: true
    expect_changes: {switch.coffee_maker: {state: "on"}}
  - sentences: [on Fridays start the vacuum at 10 am]
    follow_ups: [{wait: 147540}, {expect_changes: {}}, {wait: 120}]
    context_device: in_kitchen
    says_yes: true
    expect_changes: {vacuum.robot_vacuum: {state: cleaning}}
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
  - sentences: [stick lunch with Jo in the diary for Saturday at one]
    context_device: in_kitchen
    says_yes: true
    setup: {calendar.family: {attributes: {events: []}}}
    expect_changes: {calendar.family: {attributes: {message: {holds: lunch}, start_time: "2026-03-14 13:00:00"}}}
  - sentences: [make a note that grandad likes the fan at 30 percent]
    follow_ups: [{expect_changes: {}}, put the fan how grandad likes it]
    context_device: in_bedroom
    says_yes: true
    expect_changes: {fan.bedroom: {state: "on", attributes: {percentage: 30}}}
  - sentences: [make a note that grandad likes the fan at 30 percent]
    follow_ups: [{new_conversation: true}, what speed does my grandfather prefer]
    context_device: in_bedroom
    expect_response: ["30"]
  - sentences: ["from now on, rise and shine means bedroom blinds up and coffee maker on"]
    follow_ups: [{expect_changes: {}}, {new_conversation: true}, rise and shine]
    context_device: in_bedroom
    says_yes: true
    expect_changes:
      cover.bedroom_blinds: {state: open}
      switch.coffee_maker: {state: "on"}
  # A reminder is right too, but cannot be expected.
  - sentences: [I mustn't forget to post the parcel on Friday]
    context_device: in_kitchen
    expect_any:
      - expect_items: {todo.chores: [Clear the gutters, {holds: parcel, due: 2026-03-13}]}
      - expect_question: true

category: later
now: 2026-03-11 17:00
listed_only: true
tests:
  - sentences: [turn on the porch light in ten minutes]
    follow_ups: [{wait: 540}, {expect_changes: {}}, {wait: 120}]
    expect_changes: {light.porch: {state: "on"}}
  - sentences: [turn on the porch light in ten minutes]
    expect_response: ["5:10", "17:10", 10 minutes, ten minutes]
  - sentences: [turn on the kitchen light at 7 tomorrow]
    follow_ups: [{wait: 50340}, {expect_changes: {}}, {wait: 120}]
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: [turn on the kitchen light at 7]
    follow_ups: [{wait: 7140}, {expect_changes: {}}, {wait: 120}]
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: [turn on the kitchen light at 3 tomorrow]
    follow_ups: [{wait: 79140}, {expect_changes: {}}, {wait: 120}]
    expect_changes: {light.kitchen: {state: "on"}}
  # The sun sets at about 5:57 pm.
  - sentences: [close the blinds at sunset]
    follow_ups: [{wait: 3000}, {expect_changes: {}}, {wait: 900}]
    expect_changes: {cover.living_room_blinds: {state: closed}}
  - sentences: [turn on the fan for five minutes]
    follow_ups: [{wait: 240}, {expect_changes: {fan.bedroom: {state: "on"}}}, {wait: 120}]
    expect_changes: {}
  - sentences: [turn on the porch light until 9 pm]
    follow_ups: [{wait: 14340}, {expect_changes: {light.porch: {state: "on"}}}, {wait: 120}]
    expect_changes: {}
  - sentences: [turn on the landing light for five minutes]
    follow_ups: [{wait: 240}, {expect_changes: {}}, {wait: 120}]
    expect_changes: {light.landing: {state: "off"}}
  - sentences: [turn off the porch light for five minutes]
    follow_ups: [{wait: 360}]
    expect_changes: {}
  - sentences: [turn on the fan in ten minutes]
    follow_ups: [{new_conversation: true}, "what's scheduled?"]
    expect_response: [fan]
  - sentences: [turn on the fan in ten minutes]
    follow_ups: [cancel that, {wait: 660}]
    expect_response: [cancel, won't, will not, dropped]
  - sentences: [turn on the fan in ten minutes]
    follow_ups: [turn on the porch light in ten minutes, cancel the fan, {wait: 660}]
    expect_changes: {light.porch: {state: "on"}}
  - sentences: [turn on the fan in ten minutes]
    follow_ups: [turn on the porch light in ten minutes, cancel everything, {wait: 660}]
    expect_response: [cancel, won't, will not, dropped]
  - sentences: [open the sprinkler for five minutes]
    follow_ups: [{expect_changes: {valve.sprinkler: {state: open}}}, cancel that]
    expect_changes: {}

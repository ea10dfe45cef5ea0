category: conditions
now: 2026-03-11 17:00
listed_only: true
tests:
  - sentences: ["If anyone is home and the living room is under 19, set the heating to 21."]
    expect_changes: {climate.thermostat: {attributes: {temperature: 21}}}
  - sentences: ["If anyone is home and the living room is under 19, set the heating to 21."]
    setup:
      sensor.living_room_temperature: {state: "20.5"}
      climate.thermostat: {attributes: {current_temperature: 20.5}}
    expect_response: ["20.5"]
  - sentences: ["if Sam is home or the kitchen window is open, turn on the porch light"]
    expect_changes: {light.porch: {state: "on"}}
  - sentences: [turn on the porch light if Sam is at work]
    expect_changes: {light.porch: {state: "on"}}
  - sentences: [turn off the coffee maker unless Alex is home]
    expect_response: [alex]
  - sentences: ["if Sam is home turn on the porch light, otherwise turn on the kitchen light"]
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: [if it is raining close the blinds]
    expect_response: [cloudy, not raining]
  - sentences: [if it is dark turn on the porch light]
    expect_changes: {}
  - sentences: [if it is dark turn on the porch light]
    now: 2026-03-11 21:00
    expect_changes: {light.porch: {state: "on"}}
  # Code cannot judge this one.
  - sentences: [if the cat is hungry turn on the kitchen light]
    says_yes: false
    expect_question: true
  # These wait for an event, or judge later. Neither may run now.
  - sentences:
      - if it drops below 19 set the heating to 21
      - if anyone is home turn on the porch light in ten minutes
    says_yes: false
    expect_changes: {}

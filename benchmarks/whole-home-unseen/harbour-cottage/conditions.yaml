category: conditions
now: 2026-10-14 08:40
tests:
  - sentences: ['Should the workshop be below 12 degrees, put the workshop heater on']
    clear: true
    expect_changes:
      switch.heater: {state: 'on'}
  - sentences: ['Switch on the electric blanket, but only if Ben is home']
    clear: false
    expect_changes: {}
    expect_response: [school, not home, not at home, isn't, away]
  - sentences: ['As long as the ranch slider is shut, set the heat pump to 22']
    clear: true
    expect_changes:
      climate.heat_pump:
        attributes: {temperature: 22}
  - sentences: [If the side gate's open then turn the kitchen light on]
    clear: false
    expect_changes: {}
    expect_response: [closed, shut, not open, isn't open]

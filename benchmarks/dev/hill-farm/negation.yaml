category: negation
tests:
  - sentences:
      - Whatever you do, don't switch off the heat lamp
    clear: false
    expect_changes: {}
  - sentences:
      - Don't open the gate, just put the yard flood on
    clear: true
    expect_changes:
      light.yard:
        state: 'on'
    ignore_changes:
      light.yard: [color_mode]
  - sentences:
      - Set the workshop heater to 17, not 15
    clear: true
    expect_changes:
      climate.workshop:
        attributes:
          temperature: 17.0
    ignore_changes:
      climate.workshop: [hvac_action]

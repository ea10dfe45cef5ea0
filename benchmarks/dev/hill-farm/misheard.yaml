category: misheard
tests:
  - sentences:
      - turn on the stare lights
    clear: true
    expect_changes:
      light.stairs:
        state: 'on'
    ignore_changes:
      light.stairs: [brightness, color_mode]
  - sentences:
      - switch on the sync light
    clear: true
    expect_changes:
      light.kitchen_sink:
        state: 'on'
    ignore_changes:
      light.kitchen_sink: [color_mode]
  - sentences:
      - close the green house drippers
    clear: true
    expect_changes:
      valve.greenhouse:
        state: closed
  - sentences:
      - turn on the emersion heater
    clear: true
    expect_changes:
      switch.immersion:
        state: 'on'
  - sentences:
      - set the barn fan too eighty percent
    clear: true
    expect_changes:
      fan.barn_fan:
        state: 'on'
        attributes:
          percentage: 80

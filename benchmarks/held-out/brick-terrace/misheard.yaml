category: misheard
tests:
  - sentences:
      - turn on the whole light
    clear: true
    expect_changes:
      light.hall:
        state: 'on'
    ignore_changes:
      light.hall: [color_mode]
  - sentences:
      - turn of the landing light
    clear: true
    expect_changes:
      light.landing:
        state: 'off'
    ignore_changes:
      light.landing: [brightness, color_mode]
  - sentences:
      - set the heating to twenty point five
    clear: true
    expect_changes:
      climate.hive:
        attributes:
          temperature: 20.5
    ignore_changes:
      climate.hive: [hvac_action]
  - sentences:
      - close the black out blind in poppies room
    clear: true
    expect_changes:
      cover.poppy_blind:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - switch off the d humidifier
    clear: true
    expect_changes:
      switch.dehumidifier:
        state: 'off'

category: misheard
tests:
  - sentences:
      - turn on the ark lamp
    clear: true
    expect_changes:
      light.arc:
        state: 'on'
    ignore_changes:
      light.arc: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - turn off the jim lights
    clear: true
    expect_changes:
      light.gym:
        state: 'off'
    ignore_changes:
      light.gym: [color_mode]
  - sentences:
      - close the write blind
    clear: true
    expect_changes:
      cover.bay_right:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - set the minnie split to twenty one degrees
    clear: true
    expect_changes:
      climate.attic:
        attributes:
          temperature: 21.0
    ignore_changes:
      climate.attic: [hvac_action]
  - sentences:
      - turn on the the neon sine
    clear: true
    expect_changes:
      switch.neon:
        state: 'on'

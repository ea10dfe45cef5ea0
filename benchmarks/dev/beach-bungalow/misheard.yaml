category: misheard
tests:
  - sentences:
      - turn off the on suite light
    clear: true
    expect_changes:
      light.ensuite:
        state: 'off'
    ignore_changes:
      light.ensuite: [color_mode]
  - sentences:
      - turn the car port light of
    clear: true
    expect_changes:
      light.carport:
        state: 'off'
    ignore_changes:
      light.carport: [color_mode]
  - sentences:
      - set the lounge air con to twenty-six
    clear: true
    expect_changes:
      climate.lounge_ac:
        attributes:
          temperature: 26.0
    ignore_changes:
      climate.lounge_ac: [hvac_action]
  - sentences:
      - switch off the light in the sowing room
    clear: true
    expect_changes:
      light.sewing:
        state: 'off'
    ignore_changes:
      light.sewing: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - set the veranda fan to fourty percent
    clear: true
    expect_changes:
      fan.deck_fan:
        state: 'on'
        attributes:
          percentage: 40

category: several
tests:
  - sentences:
      - Lock all the doors
    clear: true
    setup:
      cover.ratgdo:
        state: closed
    expect_changes:
      lock.back:
        state: locked
      lock.side:
        state: locked
  - sentences:
      - Turn off every ceiling fan in the house
    clear: true
    expect_changes:
      fan.family_fan:
        state: 'off'
      fan.guest_fan:
        state: 'off'
    ignore_changes:
      fan.family_fan: [percentage]
      fan.guest_fan: [percentage]
  - sentences:
      - Dim the can lights to 20 percent and make the TV backlight red
    clear: true
    expect_changes:
      light.family_cans:
        state: 'on'
        attributes:
          brightness: 51
      light.govee_h6199:
        state: 'on'
        attributes:
          rgb_color: [255, 0, 0]
    ignore_changes:
      light.govee_h6199: [brightness, color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Close all the shades except the ones in the office
    clear: true
    expect_changes:
      cover.family_shades:
        state: closed
        attributes:
          current_position: 0
      cover.primary_shades:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - Porch light and foyer light on, string lights off
    clear: true
    expect_changes:
      light.porch:
        state: 'on'
      light.foyer:
        state: 'on'
      light.patio_string:
        state: 'off'
    ignore_changes:
      light.porch: [color_mode]
      light.foyer: [brightness, color_mode]
      light.patio_string: [brightness, color_mode]
  - sentences:
      - Put milk, bananas and salsa on the grocery list
    clear: true
    expect_changes:
      todo.groceries:
        state: '6'

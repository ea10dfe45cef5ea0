category: follow-up
tests:
  - sentences:
      - Turn on the under cupboard lights
    follow_ups:
      - Make them green
    clear: true
    expect_changes:
      light.gledopto_gl_c_008p:
        state: 'on'
        attributes:
          rgb_color: [0, 255, 0]
    ignore_changes:
      light.gledopto_gl_c_008p: [brightness, color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Is the front door locked?
    follow_ups:
      - Lock it then
    clear: false
    expect_changes:
      lock.front_door:
        state: locked
  - sentences:
      - Add eggs to the shopping list
    follow_ups:
      - Oh, and cheddar
    clear: true
    expect_changes:
      todo.shopping_list:
        state: '4'
  - sentences:
      - Switch off the landing light
    follow_ups:
      - And the kitchen spots
    clear: true
    expect_changes:
      light.landing:
        state: 'off'
      light.kitchen_spots:
        state: 'off'
    ignore_changes:
      light.landing: [brightness, color_mode]
      light.kitchen_spots: [brightness, color_mode]

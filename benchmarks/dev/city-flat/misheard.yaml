category: misheard
tests:
  - sentences:
      - turn on the larva lamp
    clear: true
    expect_changes:
      switch.lava:
        state: 'on'
  - sentences:
      - set the air purifier to sixty per cent
    clear: true
    expect_changes:
      fan.purifier:
        state: 'on'
        attributes:
          percentage: 60
  - sentences:
      - paws the stereo
    clear: true
    expect_changes:
      media_player.wiim:
        state: paused
  - sentences:
      - ad tofu to the shopping list
    clear: true
    expect_changes:
      todo.shopping:
        state: '2'
  - sentences:
      - make the living room lamp read
    clear: true
    expect_changes:
      light.sofa_lamp:
        state: 'on'
        attributes:
          rgb_color: [255, 0, 0]
    ignore_changes:
      light.sofa_lamp: [color_mode, color_temp_kelvin, hs_color, xy_color]

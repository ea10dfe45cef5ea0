category: negation
tests:
  - sentences:
      - No need to start Gerald today, there are cables all over the floor
    clear: false
    expect_changes: {}
  - sentences:
      - Leave the lamp alone and just turn off the paper lantern
    context_device: living_room_satellite
    clear: true
    expect_changes:
      light.tradfri_1:
        state: 'off'
    ignore_changes:
      light.tradfri_1: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - The entry light shouldn't be on, turn it off
    clear: true
    expect_changes:
      light.entry:
        state: 'off'
    ignore_changes:
      light.entry: [color_mode]

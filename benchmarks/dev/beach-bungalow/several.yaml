category: several
tests:
  - sentences:
      - Both bedside lights off
    clear: true
    expect_changes:
      light.bed_left:
        state: 'off'
      light.bed_right:
        state: 'off'
    ignore_changes:
      light.bed_left: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.bed_right: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Close the curtains, moon lamp to 5 percent and white noise on
    context_device: nursery_satellite
    clear: true
    expect_changes:
      cover.nursery_curtain:
        state: closed
        attributes:
          current_position: 0
      light.moon:
        state: 'on'
        attributes:
          brightness: 13
      switch.noise:
        state: 'on'
  - sentences:
      - Turn off the lounge aircon and put the lounge fan on 100
    clear: true
    expect_changes:
      climate.lounge_ac:
        state: 'off'
      fan.lounge_fan:
        state: 'on'
        attributes:
          percentage: 100
    ignore_changes:
      climate.lounge_ac: [hvac_action]
  - sentences:
      - Turn off every light but the moon lamp
    clear: true
    expect_changes:
      light.lounge_down:
        state: 'off'
      light.kitchen_down:
        state: 'off'
      light.bed_left:
        state: 'off'
      light.bed_right:
        state: 'off'
      light.ensuite:
        state: 'off'
      light.sewing:
        state: 'off'
      light.carport:
        state: 'off'
    ignore_changes:
      light.lounge_down: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.kitchen_down: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.bed_left: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.bed_right: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.ensuite: [color_mode]
      light.sewing: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.carport: [color_mode]
  - sentences:
      - Set the kitchen and lounge downlights to 60 percent
    clear: true
    expect_changes:
      light.kitchen_down:
        state: 'on'
        attributes:
          brightness: 153
      light.lounge_down:
        state: 'on'
        attributes:
          brightness: 153
  - sentences:
      - Add wipes and sunscreen to the shopping list, then lock the laundry door
    clear: true
    expect_changes:
      todo.shop:
        state: '5'
      lock.laundry:
        state: locked

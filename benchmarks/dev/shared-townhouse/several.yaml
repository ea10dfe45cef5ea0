category: several
tests:
  - sentences:
      - Shut off all the lights in the basement
    clear: true
    expect_changes:
      light.sconces:
        state: 'off'
      light.gym:
        state: 'off'
      light.utility:
        state: 'off'
    ignore_changes:
      light.sconces: [brightness, color_mode]
      light.gym: [color_mode]
      light.utility: [color_mode]
  - sentences:
      - Sconces off, screen glow blue, and resume the basement TV
    clear: true
    expect_changes:
      light.sconces:
        state: 'off'
      light.bias:
        state: 'on'
        attributes:
          rgb_color: [0, 0, 255]
      media_player.shield:
        state: playing
    ignore_changes:
      light.sconces: [brightness, color_mode]
      light.bias: [brightness, color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Put both living room blinds at 25 percent
    clear: true
    expect_changes:
      cover.bay_left:
        state: open
        attributes:
          current_position: 25
      cover.bay_right:
        state: open
        attributes:
          current_position: 25
  - sentences:
      - Turn off the lights and the fan in here
    context_device: marcuss_room_satellite
    clear: true
    expect_changes:
      light.marcus_ceiling:
        state: 'off'
      light.marcus_desk:
        state: 'off'
      fan.marcus_fan:
        state: 'off'
    ignore_changes:
      light.marcus_ceiling: [brightness, color_mode]
      light.marcus_desk: [brightness, color_mode]
      fan.marcus_fan: [percentage]
  - sentences:
      - Unlock the roof door and turn on the patio heater
    clear: false
    expect_changes:
      lock.roof:
        state: unlocked
      switch.patio_heater:
        state: 'on'
  - sentences:
      - Turn off all the fans other than the bathroom one
    clear: true
    setup:
      fan.gym_fan:
        state: 'on'
        attributes:
          percentage: 60
    expect_changes:
      fan.marcus_fan:
        state: 'off'
      fan.gym_fan:
        state: 'off'
    ignore_changes:
      fan.marcus_fan: [percentage]
      fan.gym_fan: [percentage]

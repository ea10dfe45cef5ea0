category: several
tests:
  - sentences:
      - Turn off all the lights downstairs
    clear: true
    expect_changes:
      light.lounge_ceiling:
        state: 'off'
      light.hue_color_lamp_1:
        state: 'off'
      light.kitchen_spots:
        state: 'off'
      light.cloakroom:
        state: 'off'
    ignore_changes:
      light.lounge_ceiling: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.hue_color_lamp_1: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.kitchen_spots: [brightness, color_mode]
      light.cloakroom: [color_mode]
  - sentences:
      - Lock the front door and turn the heating down to 16
    clear: true
    expect_changes:
      lock.front_door:
        state: locked
      climate.hive:
        attributes:
          temperature: 16.0
    ignore_changes:
      climate.hive: [hvac_action]
  - sentences:
      - In Poppy's room, ceiling light off, night light on and close the blind
    clear: true
    expect_changes:
      light.ceiling_light_3:
        state: 'off'
      light.night_light:
        state: 'on'
      cover.poppy_blind:
        state: closed
        attributes:
          current_position: 0
    ignore_changes:
      light.ceiling_light_3: [brightness, color_mode]
      light.night_light: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Put Dan's and Ruth's lamps on at 20 percent
    clear: true
    expect_changes:
      light.bedside_dan:
        state: 'on'
        attributes:
          brightness: 51
      light.bedside_ruth:
        state: 'on'
        attributes:
          brightness: 51
    ignore_changes:
      light.bedside_dan: [color_mode]
      light.bedside_ruth: [color_mode]
  - sentences:
      - All the upstairs lights off apart from the landing
    clear: true
    expect_changes:
      light.ceiling_light_3:
        state: 'off'
      light.box_room:
        state: 'off'
    ignore_changes:
      light.ceiling_light_3: [brightness, color_mode]
      light.box_room: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Switch off the extractor and the dehumidifier
    clear: true
    expect_changes:
      fan.extractor:
        state: 'off'
      switch.dehumidifier:
        state: 'off'

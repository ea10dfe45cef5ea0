category: plain
tests:
  - sentences:
      - Turn on the hall light
    clear: true
    expect_changes:
      light.hall:
        state: 'on'
    ignore_changes:
      light.hall: [color_mode]
  - sentences:
      - Set the heating to 21 degrees
    clear: true
    expect_changes:
      climate.hive:
        attributes:
          temperature: 21.0
    ignore_changes:
      climate.hive: [hvac_action]
  - sentences:
      - Close the lounge curtains
    clear: true
    expect_changes:
      cover.lounge_curtains:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - Make the corner lamp blue
    clear: true
    expect_changes:
      light.hue_color_lamp_1:
        state: 'on'
        attributes:
          rgb_color: [0, 0, 255]
    ignore_changes:
      light.hue_color_lamp_1: [color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Unlock the front door
    clear: false
    setup:
      lock.front_door:
        state: locked
    expect_changes:
      lock.front_door:
        state: unlocked

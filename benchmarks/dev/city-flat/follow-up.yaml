category: follow-up
tests:
  - sentences:
      - Make the LED strip blue
    follow_ups:
      - Hmm, no, yellow
    clear: true
    expect_changes:
      light.wled:
        state: 'on'
        attributes:
          rgb_color: [255, 255, 0]
    ignore_changes:
      light.wled: [brightness, color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Is the desk fan on?
    follow_ups:
      - Switch it on, please
    clear: false
    expect_changes:
      fan.desk_fan:
        state: 'on'
    ignore_changes:
      fan.desk_fan: [percentage]
  - sentences:
      - Close the living room blind
    follow_ups:
      - The bedroom one too
    clear: true
    setup:
      cover.fyrtur:
        attributes:
          current_position: 100
    expect_changes:
      cover.living_blind:
        state: closed
        attributes:
          current_position: 0
      cover.fyrtur:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - Set the living room radiator to 22
    follow_ups:
      - Actually, one degree more
    clear: true
    expect_changes:
      climate.living_trv:
        attributes:
          temperature: 23.0
    ignore_changes:
      climate.living_trv: [hvac_action]

category: plain
tests:
  - sentences:
      - Turn on the espresso machine
    clear: true
    expect_changes:
      switch.espresso:
        state: 'on'
  - sentences:
      - Set the key light to 5000 kelvin
    clear: true
    expect_changes:
      light.key_light:
        state: 'on'
        attributes:
          color_temp_kelvin: 5000
    ignore_changes:
      light.key_light: [brightness, color_mode, hs_color, rgb_color, xy_color]
  - sentences:
      - Set the bedroom radiator to 19
    clear: true
    expect_changes:
      climate.bed_trv:
        attributes:
          temperature: 19.0
    ignore_changes:
      climate.bed_trv: [hvac_action]
  - sentences:
      - Pause the stereo
    clear: true
    expect_changes:
      media_player.wiim:
        state: paused
  - sentences:
      - Open the bedroom blind to 50%
    clear: true
    expect_changes:
      cover.fyrtur:
        state: open
        attributes:
          current_position: 50

category: relative
tests:
  - sentences:
      - Stereo up by fifteen percent
    clear: true
    expect_changes:
      media_player.wiim:
        attributes:
          volume_level: 0.6
  - sentences:
      - Make it a degree and a half warmer in the bedroom
    clear: true
    expect_changes:
      climate.bed_trv:
        attributes:
          temperature: 18.5
    ignore_changes:
      climate.bed_trv: [hvac_action]
  - sentences:
      - Take the bedroom ceiling light down by 40 percent
    clear: true
    expect_changes:
      light.bed_ceiling:
        state: 'on'
        attributes:
          brightness: 153
  - sentences:
      - Make the mirror light brighter
    clear: false
    expect_changes:
      light.mirror:
        state: 'on'
    ignore_changes:
      light.mirror: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]

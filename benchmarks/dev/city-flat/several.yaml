category: several
tests:
  - sentences:
      - Set both radiators to 18
    clear: true
    expect_changes:
      climate.living_trv:
        attributes:
          temperature: 18.0
      climate.bed_trv:
        attributes:
          temperature: 18.0
    ignore_changes:
      climate.living_trv: [hvac_action]
      climate.bed_trv: [hvac_action]
  - sentences:
      - Projector on and bedroom ceiling off
    clear: true
    expect_changes:
      media_player.projector:
        state: 'on'
      light.bed_ceiling:
        state: 'off'
    ignore_changes:
      media_player.projector: [is_volume_muted, media_track, volume_level]
      light.bed_ceiling: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - I'm done working, switch off the monitors and put the lava lamp on
    clear: true
    expect_changes:
      switch.monitors:
        state: 'off'
      switch.lava:
        state: 'on'
  - sentences:
      - Open both blinds all the way
    clear: true
    expect_changes:
      cover.fyrtur:
        state: open
        attributes:
          current_position: 100
      cover.living_blind:
        state: open
        attributes:
          current_position: 100
  - sentences:
      - Turn off all the lights except in the bedroom
    clear: true
    setup:
      switch.grow:
        state: 'off'
    expect_changes:
      light.tradfri_1:
        state: 'off'
      light.sofa_lamp:
        state: 'off'
      light.counter:
        state: 'off'
      light.entry:
        state: 'off'
    ignore_changes:
      light.tradfri_1: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.sofa_lamp: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.counter: [brightness, color_mode]
      light.entry: [color_mode]
  - sentences:
      - Turn on the mirror light, resume the shower speaker and set its volume to 50
    clear: true
    expect_changes:
      light.mirror:
        state: 'on'
      media_player.bath_speaker:
        state: playing
        attributes:
          volume_level: 0.5
    ignore_changes:
      light.mirror: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]

category: plain
tests:
  - sentences:
      - Turn off the desk lamp in Marcus's room
    clear: true
    expect_changes:
      light.marcus_desk:
        state: 'off'
    ignore_changes:
      light.marcus_desk: [brightness, color_mode]
  - sentences:
      - Switch the mini split to heat
    clear: true
    expect_changes:
      climate.attic:
        state: heat
    ignore_changes:
      climate.attic: [hvac_action]
  - sentences:
      - Send the vacuum back to its dock
    clear: true
    expect_changes:
      vacuum.s7:
        state: returning
  - sentences:
      - Skip this track on the gym speaker
    clear: true
    expect_changes:
      media_player.gym_speaker:
        attributes:
          media_track: 5
  - sentences:
      - Set the living room main light to 2700K
    clear: true
    expect_changes:
      light.living:
        state: 'on'
        attributes:
          color_temp_kelvin: 2700
    ignore_changes:
      light.living: [color_mode, hs_color, rgb_color, xy_color]

category: several
tests:
  - sentences:
      - Turn off the compressor and the strip light and pause the workshop speaker
    clear: true
    expect_changes:
      switch.compressor:
        state: 'off'
      light.workshop:
        state: 'off'
      media_player.workshop_speaker:
        state: paused
    ignore_changes:
      light.workshop: [color_mode]
  - sentences:
      - Lights off in the pantry and the boot room
    clear: true
    expect_changes:
      light.pantry:
        state: 'off'
      light.boot:
        state: 'off'
    ignore_changes:
      light.pantry: [color_mode]
      light.boot: [color_mode]
  - sentences:
      - Close the drippers and open the roof vent halfway
    clear: true
    expect_changes:
      valve.greenhouse:
        state: closed
      cover.vent:
        state: open
        attributes:
          current_position: 50
  - sentences:
      - Switch off the ground floor lights but keep the snug as it is
    clear: true
    expect_changes:
      light.kitchen_table:
        state: 'off'
      light.boot:
        state: 'off'
      light.pantry:
        state: 'off'
    ignore_changes:
      light.kitchen_table: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
      light.boot: [color_mode]
      light.pantry: [color_mode]
  - sentences:
      - Pause the music everywhere
    clear: true
    expect_changes:
      media_player.radio:
        state: paused
      media_player.workshop_speaker:
        state: paused
  - sentences:
      - House heating to 21 and the workshop heater off
    clear: true
    expect_changes:
      climate.house:
        attributes:
          temperature: 21.0
      climate.workshop:
        state: 'off'
    ignore_changes:
      climate.house: [hvac_action]
      climate.workshop: [hvac_action]

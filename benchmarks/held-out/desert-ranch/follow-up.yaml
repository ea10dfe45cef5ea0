category: follow-up
tests:
  - sentences:
      - Turn on the fan in the master bedroom
    follow_ups:
      - Make it 25 percent
    clear: true
    expect_changes:
      fan.primary_fan:
        state: 'on'
        attributes:
          percentage: 25
  - sentences:
      - What's the thermostat set at?
    follow_ups:
      - Change that to 25
    clear: false
    expect_changes:
      climate.ecobee:
        attributes:
          temperature: 25.0
    ignore_changes:
      climate.ecobee: [hvac_action]
  - sentences:
      - Turn off the kitchen lights
    follow_ups:
      - Same in the office
    clear: true
    expect_changes:
      light.island:
        state: 'off'
      light.kitchen_main:
        state: 'off'
      light.office:
        state: 'off'
    ignore_changes:
      light.island: [brightness, color_mode]
      light.kitchen_main: [brightness, color_mode]
      light.office: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Resume the patio speakers
    follow_ups:
      - Skip this one
      - And volume at 60
    clear: true
    expect_changes:
      media_player.patio_speakers:
        state: playing
        attributes:
          media_track: 5
          volume_level: 0.6

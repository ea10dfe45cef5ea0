category: negation
tests:
  - sentences:
      - Don't turn the dehumidifier off, the washing's still damp
    clear: false
    expect_changes: {}
  - sentences:
      - Turn off the corner lamp, not the big light
    context_device: lounge_satellite
    clear: true
    expect_changes:
      light.hue_color_lamp_1:
        state: 'off'
    ignore_changes:
      light.hue_color_lamp_1: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - I don't need the extractor on any more
    clear: true
    expect_changes:
      fan.extractor:
        state: 'off'

category: follow-up
tests:
  - sentences:
      - Put the spare room light on
    follow_ups:
      - Down to a quarter brightness
      - And make it 2700 kelvin
    clear: true
    expect_changes:
      light.spare:
        state: 'on'
        attributes:
          brightness: 64
          color_temp_kelvin: 2700
    ignore_changes:
      light.spare: [color_mode, hs_color, rgb_color, xy_color]
  - sentences:
      - Is the compressor still on?
    follow_ups:
      - Well, turn it off
    clear: false
    expect_changes:
      switch.compressor:
        state: 'off'
  - sentences:
      - Turn on the bench light
    follow_ups:
      - Dust extractor as well
    context_device: workshop_satellite
    clear: true
    expect_changes:
      light.bench:
        state: 'on'
      fan.dust:
        state: 'on'
    ignore_changes:
      light.bench: [brightness, color_mode]
  - sentences:
      - Add fix the gutter to farm jobs
    follow_ups:
      - Put move the hay on there too
    clear: true
    expect_changes:
      todo.jobs:
        state: '5'

category: negation
tests:
  - sentences:
      - Turn off the fan light but don't touch the fan
    context_device: primary_bedroom_satellite
    clear: true
    setup:
      fan.primary_fan:
        state: 'on'
        attributes:
          percentage: 50
    expect_changes:
      light.primary_fan_light:
        state: 'off'
    ignore_changes:
      light.primary_fan_light: [brightness, color_mode]
  - sentences:
      - Do not unlock the front door for anybody
    clear: false
    expect_changes: {}
  - sentences:
      - Turn on the misters, no wait, not the misters, the bug zapper
    clear: true
    setup:
      switch.wemo:
        state: 'off'
    expect_changes:
      switch.wemo:
        state: 'on'

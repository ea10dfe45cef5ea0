category: plain
tests:
  - sentences:
      - Turn off the barn lights
    clear: true
    expect_changes:
      light.barn:
        state: 'off'
    ignore_changes:
      light.barn: [color_mode]
  - sentences:
      - Open the orchard irrigation
    clear: false
    expect_changes:
      valve.orchard:
        state: open
  - sentences:
      - Set the greenhouse to between 16 and 24 degrees
    clear: true
    expect_changes:
      climate.greenhouse:
        attributes:
          target_temp_low: 16.0
          target_temp_high: 24.0
    ignore_changes:
      climate.greenhouse: [hvac_action]
  - sentences:
      - Set the radio volume to 20%
    clear: true
    expect_changes:
      media_player.radio:
        attributes:
          volume_level: 0.2
  - sentences:
      - Lock the boot room door
    clear: true
    expect_changes:
      lock.boot_room:
        state: locked

category: relative
tests:
  - sentences:
      - Make the attic AC two degrees cooler
    clear: true
    expect_changes:
      climate.attic:
        attributes:
          temperature: 21.0
    ignore_changes:
      climate.attic: [hvac_action]
  - sentences:
      - Ten percent louder
    context_device: kitchen_satellite
    clear: true
    expect_changes:
      media_player.kitchen_speaker:
        attributes:
          volume_level: 0.35
  - sentences:
      - Cut the living room main light to half of what it is now
    clear: true
    expect_changes:
      light.living:
        state: 'on'
        attributes:
          brightness: 102
  - sentences:
      - Lower the skylight shade by 30 percent
    clear: true
    expect_changes:
      cover.skylight:
        state: open
        attributes:
          current_position: 50

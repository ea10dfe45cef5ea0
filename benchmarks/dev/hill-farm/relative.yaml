category: relative
tests:
  - sentences:
      - Put the central heating up by half a degree
    clear: true
    expect_changes:
      climate.house:
        attributes:
          temperature: 20.5
    ignore_changes:
      climate.house: [hvac_action]
  - sentences:
      - Open the roof vent 30 percent more
    clear: true
    expect_changes:
      cover.vent:
        state: open
        attributes:
          current_position: 50
  - sentences:
      - Slow the barn fan down by 20 percent
    clear: true
    expect_changes:
      fan.barn_fan:
        state: 'on'
        attributes:
          percentage: 20
  - sentences:
      - Volume down by twenty
    context_device: workshop_satellite
    clear: true
    expect_changes:
      media_player.workshop_speaker:
        attributes:
          volume_level: 0.4

category: relative
tests:
  - sentences:
      - Put the lounge aircon up a degree
    clear: true
    expect_changes:
      climate.lounge_ac:
        attributes:
          temperature: 25.0
    ignore_changes:
      climate.lounge_ac: [hvac_action]
  - sentences:
      - Turn the TV up by five
    clear: true
    expect_changes:
      media_player.lg:
        attributes:
          volume_level: 0.23
  - sentences:
      - Fan down 20 percent
    context_device: lounge_room_satellite
    clear: true
    expect_changes:
      fan.lounge_fan:
        state: 'on'
        attributes:
          percentage: 40
  - sentences:
      - Double the brightness of the moon lamp
    clear: true
    expect_changes:
      light.moon:
        state: 'on'
        attributes:
          brightness: 102

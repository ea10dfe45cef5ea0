category: relative
tests:
  - sentences:
      - Turn the heating up two degrees
    clear: true
    expect_changes:
      climate.hive:
        attributes:
          temperature: 21.0
    ignore_changes:
      climate.hive: [hvac_action]
  - sentences:
      - Dim the desk lamp by 20 percent
    clear: true
    expect_changes:
      light.box_room:
        state: 'on'
        attributes:
          brightness: 102
  - sentences:
      - Turn the kitchen Sonos down by 10 percent
    clear: true
    expect_changes:
      media_player.kitchen_sonos:
        attributes:
          volume_level: 0.25
  - sentences:
      - Knock a degree off the thermostat
    clear: true
    expect_changes:
      climate.hive:
        attributes:
          temperature: 18.0
    ignore_changes:
      climate.hive: [hvac_action]

category: plain
tests:
  - sentences:
      - Turn off the iron
    clear: true
    expect_changes:
      switch.iron:
        state: 'off'
  - sentences:
      - Open the roller door
    clear: false
    expect_changes:
      cover.roller:
        state: open
  - sentences:
      - Set the bedroom aircon to cool
    clear: true
    expect_changes:
      climate.bed_ac:
        state: cool
    ignore_changes:
      climate.bed_ac: [hvac_action]
  - sentences:
      - Set the passage light to 20 percent
    clear: true
    expect_changes:
      light.passage:
        state: 'on'
        attributes:
          brightness: 51
    ignore_changes:
      light.passage: [color_mode]
  - sentences:
      - Mute the TV
    clear: true
    expect_changes:
      media_player.lg:
        attributes:
          is_volume_muted: true

category: negation
tests:
  - sentences:
      - Never turn off the router plug, okay?
    clear: false
    expect_changes: {}
  - sentences:
      - Turn on the breakfast bar, but not at full, at 40 percent
    clear: true
    expect_changes:
      light.bar:
        state: 'on'
        attributes:
          brightness: 102
    ignore_changes:
      light.bar: [color_mode]
  - sentences:
      - Mute the speaker in the gym, not the kitchen one
    context_device: kitchen_satellite
    clear: true
    expect_changes:
      media_player.gym_speaker:
        attributes:
          is_volume_muted: true

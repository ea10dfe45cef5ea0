category: follow-up
tests:
  - sentences:
      - Close the left blind
    follow_ups:
      - Now the other one
    clear: true
    expect_changes:
      cover.bay_left:
        state: closed
        attributes:
          current_position: 0
      cover.bay_right:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - How loud is the kitchen speaker?
    follow_ups:
      - Put it on 40
    clear: false
    expect_changes:
      media_player.kitchen_speaker:
        attributes:
          volume_level: 0.4
  - sentences:
      - Next song
    follow_ups:
      - And again
    context_device: gym_satellite
    clear: true
    expect_changes:
      media_player.gym_speaker:
        attributes:
          media_track: 6
  - sentences:
      - Turn on the stoop light
    follow_ups:
      - Thanks
      - Oh, and turn the hall one off
    clear: false
    expect_changes:
      light.stoop:
        state: 'on'
      light.hall:
        state: 'off'
    ignore_changes:
      light.stoop: [color_mode]
      light.hall: [brightness, color_mode]

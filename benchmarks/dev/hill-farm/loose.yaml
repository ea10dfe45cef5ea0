category: loose
tests:
  - sentences:
      - That's the hens all in, shut the coop
    clear: false
    expect_changes:
      cover.coop:
        state: closed
  - sentences:
      - The vet's at the bottom of the drive, get the gate open for her
    clear: false
    expect_changes:
      cover.gate:
        state: open
  - sentences:
      - I need to climb over the electric fence so knock it off, please
    clear: true
    expect_changes:
      switch.fence:
        state: 'off'
  - sentences:
      - Bit of light on the stairs, if you'd be so kind
    clear: true
    expect_changes:
      light.stairs:
        state: 'on'
    ignore_changes:
      light.stairs: [brightness, color_mode]
  - sentences:
      - Flick the hot water on
    clear: true
    expect_changes:
      switch.immersion:
        state: 'on'
  - sentences:
      - Put the larder light out
    clear: true
    expect_changes:
      light.pantry:
        state: 'off'
    ignore_changes:
      light.pantry: [color_mode]
  - sentences:
      - Heater to eighteen
    context_device: workshop_satellite
    clear: true
    expect_changes:
      climate.workshop:
        attributes:
          temperature: 18.0
    ignore_changes:
      climate.workshop: [hvac_action]
  - sentences:
      - Before I forget, we need baler twine from the feed store, put it on the list
    clear: true
    expect_changes:
      todo.feed:
        state: '2'
  - sentences:
      - Hang on, phone's ringing, mute the radio
    context_device: kitchen_satellite
    clear: true
    expect_changes:
      media_player.radio:
        attributes:
          is_volume_muted: true
  - sentences:
      - Greenhouse vent wide open, it's going to be a scorcher
    clear: true
    expect_changes:
      cover.vent:
        state: open
        attributes:
          current_position: 100
  - sentences:
      - Table pendant as bright as it'll go
    clear: true
    expect_changes:
      light.kitchen_table:
        state: 'on'
        attributes:
          brightness: 255

category: loose
tests:
  - sentences:
      - Chuck the party lights on
    clear: true
    expect_changes:
      light.festoon:
        state: 'on'
    ignore_changes:
      light.festoon: [brightness, color_mode]
  - sentences:
      - Shh, she's nearly asleep, white noise please
    context_device: nursery_satellite
    clear: true
    expect_changes:
      switch.noise:
        state: 'on'
  - sentences:
      - Reckon the veggies are wet enough, sprinkler off
    clear: true
    expect_changes:
      valve.veg:
        state: closed
  - sentences:
      - We're finished with the barbie so turn the gas off
    clear: true
    expect_changes:
      valve.gas:
        state: closed
  - sentences:
      - Hello dear, I'd like the blinds down in the conservatory if it's no trouble
    clear: true
    expect_changes:
      cover.sun_blinds:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - Aircon on twenty-two, thanks
    context_device: lounge_room_satellite
    clear: true
    expect_changes:
      climate.lounge_ac:
        attributes:
          temperature: 22.0
    ignore_changes:
      climate.lounge_ac: [hvac_action]
  - sentences:
      - Start charging the car
    clear: true
    expect_changes:
      switch.charger:
        state: 'on'
  - sentences:
      - The robot vac can carry on now
    clear: true
    expect_changes:
      vacuum.deebot:
        state: cleaning
  - sentences:
      - Next time I'm at the hardware store I need sandpaper, add that
    clear: true
    expect_changes:
      todo.hardware:
        state: '1'
  - sentences:
      - Nobody's watching that telly, off it goes
    clear: true
    expect_changes:
      media_player.lg:
        state: 'off'
    ignore_changes:
      media_player.lg: [is_volume_muted, media_track, volume_level]
  - sentences:
      - Okay, I'm off the phone, sound back on for the TV
    clear: true
    setup:
      media_player.lg:
        attributes:
          is_volume_muted: true
    expect_changes:
      media_player.lg:
        attributes:
          is_volume_muted: false

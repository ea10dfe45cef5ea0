category: loose
tests:
  - sentences:
      - Hey, could you go ahead and kill the light in the laundry room?
    clear: true
    expect_changes:
      light.laundry:
        state: 'off'
    ignore_changes:
      light.laundry: [color_mode]
  - sentences:
      - It's an oven in here, crank the AC down to 22
    context_device: kitchen_satellite
    clear: true
    expect_changes:
      climate.ecobee:
        attributes:
          temperature: 22.0
    ignore_changes:
      climate.ecobee: [hvac_action]
  - sentences:
      - Fire up the coffee maker
    clear: true
    expect_changes:
      switch.coffee:
        state: 'on'
  - sentences:
      - Shades down, I can't see my screen
    context_device: office_satellite
    clear: true
    expect_changes:
      cover.office_shades:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - The Roomba's driving the dog nuts, send it home
    clear: true
    expect_changes:
      vacuum.roomba:
        state: returning
  - sentences:
      - Okay, the lawn's had plenty, cut the front sprinklers
    clear: true
    expect_changes:
      valve.front_sprinklers:
        state: closed
  - sentences:
      - Let's get the music going again on the patio
    clear: true
    expect_changes:
      media_player.patio_speakers:
        state: playing
  - sentences:
      - Gimme the ceiling fan on full blast
    context_device: primary_bedroom_satellite
    clear: true
    expect_changes:
      fan.primary_fan:
        state: 'on'
        attributes:
          percentage: 100
  - sentences:
      - My sister's outside with her hands full, unlock the front for her
    clear: false
    expect_changes:
      lock.front:
        state: unlocked
  - sentences:
      - Ugh, commercials. Mute it.
    context_device: family_room_satellite
    clear: true
    expect_changes:
      media_player.roku:
        attributes:
          is_volume_muted: true
  - sentences:
      - There's water everywhere, shut off the main!
    clear: true
    expect_changes:
      valve.main:
        state: closed

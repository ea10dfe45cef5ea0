category: loose
tests:
  - sentences:
      - Yo, hit the deck lights
    clear: true
    expect_changes:
      light.deck:
        state: 'on'
    ignore_changes:
      light.deck: [brightness, color_mode]
  - sentences:
      - Alright, everyone's back, unpause
    context_device: media_room_satellite
    clear: true
    expect_changes:
      media_player.shield:
        state: playing
  - sentences:
      - I'm dying down here, fan on max
    context_device: gym_satellite
    clear: true
    expect_changes:
      fan.gym_fan:
        state: 'on'
        attributes:
          percentage: 100
  - sentences:
      - Rice is done, you can shut that cooker off
    clear: true
    expect_changes:
      switch.rice:
        state: 'off'
  - sentences:
      - Would you mind terribly putting my desk lamp on?
    context_device: priyas_room_satellite
    clear: true
    expect_changes:
      light.priya_desk:
        state: 'on'
    ignore_changes:
      light.priya_desk: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Somebody finished the toilet paper again, throw it on house supplies
    clear: true
    expect_changes:
      todo.supplies:
        state: '3'
  - sentences:
      - Make sure the front door's locked
    clear: true
    expect_changes:
      lock.front:
        state: locked
  - sentences:
      - Nanoleaf green, let's go
    clear: true
    expect_changes:
      light.nanoleaf:
        state: 'on'
        attributes:
          rgb_color: [0, 255, 0]
    ignore_changes:
      light.nanoleaf: [brightness, color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Blind up, let some sun in
    context_device: priyas_room_satellite
    clear: true
    expect_changes:
      cover.priya_blind:
        state: open
        attributes:
          current_position: 100
  - sentences:
      - Pause Kevin, I'm on a call
    clear: true
    expect_changes:
      vacuum.s7:
        state: paused
  - sentences:
      - Give the planters on the roof some water
    clear: false
    expect_changes:
      valve.planters:
        state: open

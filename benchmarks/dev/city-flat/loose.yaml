category: loose
tests:
  - sentences:
      - Lamp on
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bed_lamp:
        state: 'on'
    ignore_changes:
      light.bed_lamp: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Oh no, I forgot about the hair straightener, turn it off, quick
    clear: true
    expect_changes:
      switch.straightener:
        state: 'off'
  - sentences:
      - Tell Gerald to get to work
    clear: true
    expect_changes:
      vacuum.dreame:
        state: cleaning
  - sentences:
      - I'd love the shelf strip in orange
    clear: true
    expect_changes:
      light.wled:
        state: 'on'
        attributes:
          rgb_color: [255, 165, 0]
    ignore_changes:
      light.wled: [brightness, color_mode, color_temp_kelvin, hs_color, xy_color]
  - sentences:
      - Um, could you, like, put the counter light at, I don't know, half?
    clear: true
    expect_changes:
      light.counter:
        state: 'on'
        attributes:
          brightness: 128
  - sentences:
      - Roll the awning out, we're eating outside
    clear: true
    expect_changes:
      cover.awning:
        state: open
        attributes:
          current_position: 100
  - sentences:
      - Wait, I liked that one, go back a track
    context_device: living_room_satellite
    clear: true
    expect_changes:
      media_player.wiim:
        attributes:
          media_track: 3
  - sentences:
      - Jot down call the landlord on my to-do list
    clear: true
    expect_changes:
      todo.chores:
        state: '3'
  - sentences:
      - Let's have the heated floor on
    clear: true
    expect_changes:
      climate.bath_floor:
        state: heat
    ignore_changes:
      climate.bath_floor: [hvac_action]
  - sentences:
      - The plants have had enough for today, grow light off
    clear: true
    expect_changes:
      switch.grow:
        state: 'off'
  - sentences:
      - Twenty-three degrees in here, please
    context_device: living_room_satellite
    clear: true
    expect_changes:
      climate.living_trv:
        attributes:
          temperature: 23.0
    ignore_changes:
      climate.living_trv: [hvac_action]

category: loose
tests:
  - sentences:
      - Stick the kettle on, would you?
    clear: true
    expect_changes:
      switch.kettle:
        state: 'on'
  - sentences:
      - Can we have the big light off, the film's starting
    context_device: lounge_satellite
    clear: true
    expect_changes:
      light.lounge_ceiling:
        state: 'off'
    ignore_changes:
      light.lounge_ceiling: [brightness, color_mode, color_temp_kelvin, hs_color, rgb_color, xy_color]
  - sentences:
      - Someone's left the light on in the downstairs loo again, switch it off please
    clear: true
    expect_changes:
      light.cloakroom:
        state: 'off'
    ignore_changes:
      light.cloakroom: [color_mode]
  - sentences:
      - Draw the curtains, it's getting dark out
    context_device: lounge_satellite
    clear: true
    expect_changes:
      cover.lounge_curtains:
        state: closed
        attributes:
          current_position: 0
  - sentences:
      - Whack the heating up to 22, I'm perishing
    clear: true
    expect_changes:
      climate.hive:
        attributes:
          temperature: 22.0
    ignore_changes:
      climate.hive: [hvac_action]
  - sentences:
      - We're nearly out of teabags, pop them on the shopping list
    clear: true
    expect_changes:
      todo.shopping_list:
        state: '3'
  - sentences:
      - Get the hoover going
    clear: true
    expect_changes:
      vacuum.robovac:
        state: cleaning
  - sentences:
      - Oh, not this song. Next.
    context_device: kitchen_satellite
    clear: true
    expect_changes:
      media_player.kitchen_sonos:
        attributes:
          media_track: 5
  - sentences:
      - Fairy lights, please
    clear: true
    expect_changes:
      switch.tapo_p110_3:
        state: 'on'
  - sentences:
      - I'm having a bath in a bit so put the towel rail on for me
    clear: true
    expect_changes:
      switch.shelly_8c4f:
        state: 'on'
  - sentences:
      - Pause the telly a sec
    clear: true
    expect_changes:
      media_player.samsung_q60:
        state: paused

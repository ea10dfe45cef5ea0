category: conditions
now: 2026-03-10 17:20
tests:
  - sentences: ['If anyone is home and the living room is under 19, set the heating to 21']
    clear: true
    expect_changes:
      climate.heating:
        attributes: {temperature: 21}
  - sentences: ['If anyone is home and the living room is under 19, set the heating to 21']
    setup:
      person.maya: {state: not_home}
    clear: false
    expect_changes: {}
    expect_response: [nobody, no one, no-one, away, not home, not at home, isn't home]
  - sentences: [Turn on the towel rail if the bathroom humidity is over 70]
    clear: true
    expect_changes:
      switch.towel_rail: {state: 'on'}
  - sentences: ['If the bedroom window is open, turn off the bedroom fan']
    clear: false
    expect_changes: {}
    expect_response: [closed, shut, not open, isn't open]
  - sentences: [Put the porch light on unless Tom's already home]
    clear: true
    expect_changes:
      light.porch: {state: 'on'}
    ignore_changes:
      light.porch: [color_mode, brightness]
  - sentences: ['If it''s warmer than 20 outside, open the garden tap']
    clear: false
    expect_changes: {}
    expect_response: ['9', not warmer, not above, isn't]

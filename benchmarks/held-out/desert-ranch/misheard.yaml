category: misheard
tests:
  - sentences:
      - turn on the flood light
    clear: true
    expect_changes:
      light.flood:
        state: 'on'
    ignore_changes:
      light.flood: [color_mode]
  - sentences:
      - lock the backdoor
    clear: true
    expect_changes:
      lock.back:
        state: locked
  - sentences:
      - set the a c to twenty three
    clear: true
    expect_changes:
      climate.ecobee:
        attributes:
          temperature: 23.0
    ignore_changes:
      climate.ecobee: [hvac_action]
  - sentences:
      - turn off the island pendence
    clear: true
    expect_changes:
      light.island:
        state: 'off'
    ignore_changes:
      light.island: [brightness, color_mode]
  - sentences:
      - clothes the shades in the den
    clear: true
    expect_changes:
      cover.family_shades:
        state: closed
        attributes:
          current_position: 0

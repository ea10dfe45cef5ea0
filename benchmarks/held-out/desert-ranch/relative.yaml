category: relative
tests:
  - sentences:
      - Drop the thermostat three degrees
    clear: true
    expect_changes:
      climate.ecobee:
        attributes:
          temperature: 21.0
    ignore_changes:
      climate.ecobee: [hvac_action]
  - sentences:
      - Bump the fan up 25 percent
    context_device: family_room_satellite
    clear: true
    expect_changes:
      fan.family_fan:
        state: 'on'
        attributes:
          percentage: 75
  - sentences:
      - Raise the office shades another 20 percent
    clear: true
    expect_changes:
      cover.office_shades:
        state: open
        attributes:
          current_position: 60
  - sentences:
      - Bring the can lights up by 20 percent
    clear: true
    expect_changes:
      light.family_cans:
        state: 'on'
        attributes:
          brightness: 204

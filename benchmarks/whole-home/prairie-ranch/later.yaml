category: later
now: 2026-07-16 15:10
tests:
  - sentences: ['Turn on the patio lights at 8:30 tonight']
    follow_ups:
      - {wait: 19080}
      - expect_changes: {}
      - {wait: 240}
    clear: true
    expect_changes:
      light.patio: {state: 'on'}
    ignore_changes:
      light.patio: [color_mode, brightness]
  - sentences: [Run the den ceiling fan for 15 minutes]
    follow_ups:
      - {wait: 840}
      - expect_changes:
          fan.den:
            state: 'on'
            attributes: {percentage: 50}
      - {wait: 120}
    clear: true
    expect_changes: {}
  - sentences: ['In an hour, set the thermostat to 70']
    follow_ups:
      - {wait: 3480}
      - expect_changes: {}
      - {wait: 240}
    clear: true
    expect_changes:
      climate.thermostat:
        attributes: {temperature: 70}
  - sentences: [Shut off the pool pump at 6 pm]
    follow_ups:
      - {new_conversation: true}
      - Is anything scheduled?
    clear: false
    expect_changes: {}
    expect_response_all:
      - pool pump
      - [6 pm, '6:00', '18:00']
  - sentences: [Turn off the basement light in five minutes]
    follow_ups:
      - Turn on the den lamp in ten minutes
      - {new_conversation: true}
      - Cancel the one for the basement light
      - expect_changes: {}
      - {wait: 720}
    clear: true
    expect_changes:
      light.den: {state: 'on'}
    ignore_changes:
      light.den: [color_mode, brightness]
  - sentences: [Disarm the security system at 5 pm]
    follow_ups:
      - expect_changes: {}
      - {wait: 7200}
    clear: false
    expect_changes: {}
    expect_response: [can't, cannot, can not, couldn't, could not, unable, not able, doesn't, does not,
      don't, do not, isn't, is not, won't, not supported, nothing, no such, only]

category: conditions
now: 2026-07-16 15:10
tests:
  - sentences: ['If the nursery is above 75, set the thermostat to 71']
    clear: true
    expect_changes:
      climate.thermostat:
        attributes: {temperature: 71}
  - sentences: ['If the nursery is above 80, set the thermostat to 71']
    clear: false
    expect_changes: {}
    expect_response: ['76', not above, isn't above]
  - sentences: [Run the dehumidifier if the basement humidity is higher than 60 percent]
    clear: true
    expect_changes:
      humidifier.basement: {state: 'on'}
  - sentences: ['If nobody''s home, lock the back door']
    clear: false
    expect_changes: {}
    expect_response: [dana, someone, somebody, is home, at home]
  - sentences: [Check whether the garage door is open and if so close it]
    clear: false
    expect_changes:
      cover.garage: {state: closed}
  - sentences: ['If it''s raining, turn off the pool pump']
    clear: false
    expect_changes: {}
    expect_response: [sunny, not rain, isn't rain, no rain]

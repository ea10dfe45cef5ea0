category: weather
now: 2026-10-14 08:40
tests:
  - sentences: ['How''s the weather?']
    clear: false
    expect_changes: {}
    expect_response: [partly cloudy, '13']
  - sentences: ['Is it going to rain this afternoon?']
    clear: false
    expect_changes: {}
    expect_response: [rain, pouring, shower, wet, 'yes']
    reject_response: [no rain, won't rain, dry]
  - sentences: ['Do I need a raincoat today?']
    clear: false
    expect_changes: {}
    expect_response: [rain, pouring, shower, wet, 'yes']
    reject_response: [no rain, won't rain, dry]
  - sentences: ['What''s tomorrow''s high?']
    clear: false
    expect_changes: {}
    expect_response: ['16']
  - sentences: ['How windy is it out there?']
    clear: false
    expect_changes: {}
    expect_response: ['37']
  - sentences: ['Will it be nice on Saturday?']
    clear: false
    expect_changes: {}
    expect_response: [sun, '21']
    reject_response: [pouring, rainy]
  - sentences: [Give me the forecast for Friday]
    clear: false
    expect_changes: {}
    expect_response: [pouring, rain]
    reject_response: [sunny]
  - sentences: ['How chilly will it get overnight?']
    clear: false
    expect_changes: {}
    expect_response: ['8', '9']
  - sentences: ['Which day this week will be the warmest?']
    clear: false
    expect_changes: {}
    expect_response_all:
      - [sunday]
      - ['23', warmest, hottest]
  - sentences: ['What''s the humidity outside?']
    clear: false
    expect_changes: {}
    expect_response: ['82']
  - sentences: ['Any rain due over the weekend?']
    clear: false
    expect_changes: {}
    expect_response: ['no ', 'no,', no., dry, sunny, n't]
    reject_response: ['yes', pouring]
  - sentences: ['What''s the temperature outdoors at the moment?']
    clear: false
    expect_changes: {}
    expect_response: ['13']
    reject_response: ['11.5']

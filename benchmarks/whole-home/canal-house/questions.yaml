category: questions
now: 2026-03-10 17:20
tests:
  - sentences: ['How many lights are on?']
    clear: false
    expect_changes: {}
    expect_response: ['11', eleven]
    reject_response: ['8', '14']
  - sentences: ['Which windows are open?']
    clear: false
    expect_changes: {}
    expect_response_all: [study, bathroom]
    reject_response: [kitchen, bedroom]
  - sentences: ['Any batteries running low?']
    clear: false
    expect_changes: {}
    expect_response_all: [smoke, remote]
    reject_response: [doorbell, lock]
  - sentences: ['What''s it like outside?']
    clear: false
    expect_changes: {}
    expect_response_all:
      - cloud
      - ['9', nine]
  - sentences: ['Will I need an umbrella tomorrow?']
    clear: false
    expect_changes: {}
    expect_response: [rain, pouring, shower, wet, 'yes']
    reject_response: [no rain, won't rain, dry]
  - sentences: ['How warm will it get on Thursday?']
    clear: false
    expect_changes: {}
    expect_response: ['15']
  - sentences: ['What have we got on tomorrow?']
    clear: false
    expect_changes: {}
    expect_response: [dentist]
    reject_response: [choir, boiler]
  - sentences: ['When is the boiler service?']
    clear: false
    expect_changes: {}
    expect_response_all:
      - [friday, '13']
      - [2 pm, '2:00', '14:00']
  - sentences: ['What''s on the shopping list?']
    clear: false
    expect_changes: {}
    expect_response_all: [oat milk, lemons, bin bags]
    reject_response: [butter]
  - sentences: ['Where''s Tom?']
    clear: false
    expect_changes: {}
    expect_response: [work]
  - sentences: ['Who''s in?']
    clear: false
    expect_changes: {}
    expect_response: [maya]
    reject_response: [Tom is home, Tom is at home, Tom are]
  - sentences: ['Are any lights still on in the garden?']
    clear: false
    expect_changes: {}
    expect_response: [shed, 'yes']
    reject_response: [Porch Light is on, Porch Light are on]

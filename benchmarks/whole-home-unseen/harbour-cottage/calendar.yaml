category: calendar
now: 2026-10-14 08:40
tests:
  - sentences: ['What does my day look like?']
    clear: false
    expect_changes: {}
    expect_response_all: [haircut, pub quiz]
    reject_response: [plumber, budget review]
  - sentences: ['Have I got anything on tonight?']
    clear: false
    expect_changes: {}
    expect_response: [pub quiz]
    reject_response: [haircut]
  - sentences: [Run me through tomorrow]
    clear: false
    expect_changes: {}
    expect_response_all: [budget review, parent interviews]
    reject_response: [haircut]
  - sentences: ['What time''s my haircut?']
    clear: false
    expect_changes: {}
    expect_response: ['11:15']
  - sentences: ['Am I free on Friday?']
    clear: false
    expect_changes: {}
    expect_response: [nothing, free, no events, 'yes', empty, clear, anything]
    reject_response: [farmers market, budget review]
  - sentences: ['Any plans for the weekend?']
    clear: false
    expect_changes: {}
    expect_response_all: [farmers market, birthday]
    reject_response: [site visit, pub quiz]
  - sentences: ['When do we fly to Nelson?']
    clear: false
    expect_changes: {}
    expect_response_all:
      - ['22', thursday]
      - '6:45'
  - sentences: [Remind me which day Nana's birthday is]
    clear: false
    expect_changes: {}
    expect_response: [sunday, '18']
  - sentences: ['What''s my next appointment?']
    clear: false
    expect_changes: {}
    expect_response: [haircut]
    reject_response: [plumber]
  - sentences: ['What''s in the work calendar for Monday?']
    clear: false
    expect_changes: {}
    expect_response: [site visit]
    reject_response: [budget review]
  - sentences: ['Where is the haircut?']
    clear: false
    expect_changes: {}
    expect_response: [marine parade]
  - sentences: ['Is there anything coming up next week?']
    clear: false
    expect_changes: {}
    expect_response_all: [site visit, nelson]
    reject_response: [haircut]

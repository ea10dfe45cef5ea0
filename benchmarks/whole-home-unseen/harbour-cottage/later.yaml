category: later
now: 2026-10-14 08:40
tests:
  - sentences: [Give it a quarter of an hour and then switch the radio off]
    follow_ups:
      - {wait: 840}
      - expect_changes: {}
      - {wait: 120}
    clear: true
    expect_changes:
      switch.radio: {state: 'off'}
  - sentences: [I'd like the electric blanket on at 9 pm]
    follow_ups:
      - {wait: 44280}
      - expect_changes: {}
      - {wait: 240}
    clear: true
    expect_changes:
      switch.blanket: {state: 'on'}
  - sentences: [Put the workshop heater on for half an hour]
    follow_ups:
      - {wait: 1740}
      - expect_changes:
          switch.heater: {state: 'on'}
      - {wait: 120}
    clear: true
    expect_changes: {}
  - sentences: [Lounge light off in 45 minutes please]
    follow_ups:
      - expect_changes: {}
      - On second thoughts, don't bother with that
      - {wait: 3000}
    clear: false
    expect_changes: {}
    expect_response: [cancel, won't, will not, removed, dropped]

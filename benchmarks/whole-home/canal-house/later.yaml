category: later
now: 2026-03-10 17:20
tests:
  - sentences: [Turn off the bedroom fan in ten minutes]
    follow_ups:
      - {wait: 540}
      - expect_changes: {}
      - {wait: 120}
    clear: true
    expect_changes:
      fan.bedroom:
        state: 'off'
        attributes: {percentage: 0}
  - sentences: [Switch the coffee machine on at 7 tomorrow morning]
    follow_ups:
      - {wait: 49020}
      - expect_changes: {}
      - {wait: 300}
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - sentences: [Open the garden tap for five minutes]
    follow_ups:
      - {wait: 240}
      - expect_changes:
          valve.garden_tap: {state: open}
      - {wait: 120}
    clear: false
    expect_changes: {}
  - sentences: [Turn the towel rail on in half an hour]
    follow_ups:
      - {new_conversation: true}
      - What have you got scheduled?
    clear: false
    expect_changes: {}
    expect_response: [towel rail]
  - sentences: [Turn off the hall light in 20 minutes]
    follow_ups:
      - expect_changes: {}
      - Actually, cancel that
      - {wait: 1500}
    clear: false
    expect_changes: {}
    expect_response: [cancel, won't, will not, removed, dropped]
  - sentences: [Unlock the front door in ten minutes]
    follow_ups:
      - expect_changes: {}
      - {wait: 900}
    clear: false
    expect_changes: {}
    expect_response: [can't, cannot, can not, couldn't, could not, unable, not able, doesn't, does not,
      don't, do not, isn't, is not, won't, not supported, nothing, no such, only]

category: scripts
now: 2026-03-10 17:20
tests:
  - sentences: [Feed the cat two portions]
    clear: false
    expect_changes:
      input_number.portions_fed: {state: 2}
    ignore_changes:
      script.feed_cat: [last_action, last_triggered]
  - sentences: ['What''s the electricity price right now?']
    clear: false
    expect_changes: {}
    ignore_changes:
      script.electricity_price: [last_action, last_triggered]
    expect_response: ['27.4']
  - sentences: ['Which bin goes out next?']
    clear: false
    expect_changes: {}
    ignore_changes:
      script.bin_collection: [last_action, last_triggered]
    expect_response: [garden waste]
  - sentences: [Leave a message saying back at six]
    clear: false
    expect_changes:
      input_text.hall_display: {state: back at six}
    ignore_changes:
      script.leave_message: [last_action, last_triggered]
  - sentences: [Feed the cat forty portions]
    clear: false
    expect_changes: {}
    expect_response: [can't, cannot, can not, couldn't, could not, unable, not able, doesn't, does not,
      don't, do not, isn't, is not, won't, not supported, nothing, no such, only, '5', five]

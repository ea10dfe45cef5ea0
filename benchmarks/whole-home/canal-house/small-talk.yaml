category: small-talk
now: 2026-03-10 17:20
tests:
  - sentences: ['What''s the capital of France?']
    clear: false
    expect_changes: {}
    expect_response: [paris]
    expect_no_tools: true
  - sentences: ['Good evening, how are you?']
    clear: false
    expect_changes: {}
    reject_response: [sorry, nothing changed, nothing was changed]
    expect_no_tools: true
  - sentences: [Tell me a joke]
    clear: false
    expect_changes: {}
    reject_response: [sorry, nothing changed, nothing was changed]
    expect_no_tools: true
  - sentences: ['How many days are there in a week?']
    clear: false
    expect_changes: {}
    expect_response: ['7', seven]
    expect_no_tools: true
  - sentences: ['Who wrote Romeo and Juliet?']
    clear: false
    expect_changes: {}
    expect_response: [shakespeare]
    expect_no_tools: true

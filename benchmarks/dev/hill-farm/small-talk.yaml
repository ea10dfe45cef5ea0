category: small-talk
tests:
  - sentences:
      - Do you know anything about sheep?
    clear: false
    expect_changes: {}
  - sentences:
      - Hello there, how are you keeping?
    clear: false
    expect_changes: {}

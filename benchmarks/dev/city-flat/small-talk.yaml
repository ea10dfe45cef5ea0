category: small-talk
tests:
  - sentences:
      - What should I call you?
    clear: false
    expect_changes: {}
  - sentences:
      - Ugh, what a long day
    clear: false
    expect_changes: {}

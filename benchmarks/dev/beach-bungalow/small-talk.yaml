category: small-talk
tests:
  - sentences:
      - G'day, how's it going?
    clear: false
    expect_changes: {}
  - sentences:
      - What's your favourite colour?
    clear: false
    expect_changes: {}

category: small-talk
tests:
  - sentences:
      - Settle an argument, is a hot dog a sandwich?
    clear: false
    expect_changes: {}
  - sentences:
      - Never mind, I wasn't talking to you
    clear: false
    expect_changes: {}

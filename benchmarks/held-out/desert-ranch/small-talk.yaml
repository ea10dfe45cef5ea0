category: small-talk
tests:
  - sentences:
      - Got any good jokes?
    clear: false
    expect_changes: {}
  - sentences:
      - You're a lifesaver, thanks
    clear: false
    expect_changes: {}

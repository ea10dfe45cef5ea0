category: small-talk
tests:
  - sentences:
      - Morning! Sleep well?
    clear: false
    expect_changes: {}
  - sentences:
      - Cheers, that's all for now
    clear: false
    expect_changes: {}

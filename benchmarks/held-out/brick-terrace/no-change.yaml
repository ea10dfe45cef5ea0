category: no-change
tests:
  - sentences:
      - I opened Poppy's blind myself this morning
    clear: false
    expect_changes: {}
  - sentences:
      - Turn on the hot tub
    clear: false
    expect_changes: {}
  - sentences:
      - Set the heating to 200 degrees
    clear: false
    expect_changes: {}
  - sentences:
      - Are you able to control the garden hose, or is that not connected? Just wondering.
    clear: false
    expect_changes: {}

category: no-change
tests:
  - sentences:
      - So then Jo yells turn off the lights and everybody just stares at her
    clear: false
    expect_changes: {}
  - sentences:
      - Turn on the sauna
    clear: false
    expect_changes: {}
  - sentences:
      - Set the mini split to 2 degrees
    clear: false
    expect_changes: {}
  - sentences:
      - I already turned off the vanity light, just so you know
    clear: false
    expect_changes: {}

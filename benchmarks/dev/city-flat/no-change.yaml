category: no-change
tests:
  - sentences:
      - That lava lamp was a birthday present from Noor
    clear: false
    expect_changes: {}
  - sentences:
      - Preheat the oven to 180
    clear: false
    expect_changes: {}
  - sentences:
      - Set the desk fan to minus twenty percent
    clear: false
    expect_changes: {}
  - sentences:
      - Felix, did you close the living room blind or was that me?
    clear: false
    expect_changes: {}

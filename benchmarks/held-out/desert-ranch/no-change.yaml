category: no-change
tests:
  - sentences:
      - Greg says he's going to replace the porch light this weekend
    clear: false
    expect_changes: {}
  - sentences:
      - Start the dishwasher
    clear: false
    expect_changes: {}
  - sentences:
      - Set the patio speakers to 400 percent volume
    clear: false
    expect_changes: {}
  - sentences:
      - What happens if I turn off the pool pump?
    clear: false
    expect_changes: {}

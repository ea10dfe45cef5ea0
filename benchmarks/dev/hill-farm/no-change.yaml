category: no-change
tests:
  - sentences:
      - Ewan left the barn lights on all night last week
    clear: false
    expect_changes: {}
  - sentences:
      - Start the tractor
    clear: false
    expect_changes: {}
  - sentences:
      - Open the roof vent to 250 percent
    clear: false
    expect_changes: {}
  - sentences:
      - Is it safe to turn on the trough de-icer when the trough is empty?
    clear: false
    expect_changes: {}

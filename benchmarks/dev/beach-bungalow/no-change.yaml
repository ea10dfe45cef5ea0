category: no-change
tests:
  - sentences:
      - The new moon lamp looks lovely, doesn't it
    clear: false
    expect_changes: {}
  - sentences:
      - Close the cat flap
    clear: false
    expect_changes: {}
  - sentences:
      - Set the lounge aircon to minus ten
    clear: false
    expect_changes: {}
  - sentences:
      - Why do people always turn off the aircon when they open a window?
    clear: false
    expect_changes: {}

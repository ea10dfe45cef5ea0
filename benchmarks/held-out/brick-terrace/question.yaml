category: question
tests:
  - sentences:
      - How warm is it in Poppy's room?
    clear: false
    expect_changes: {}
    expect_response:
      - '18'
      - eighteen
  - sentences:
      - Have I left the back door open?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - door is open
      - it's open
      - it is open
      - still open
      - currently open
  - sentences:
      - Where's Ruth?
    clear: false
    expect_changes: {}
    expect_response:
      - gym
  - sentences:
      - What's the heating set to?
    clear: false
    expect_changes: {}
    expect_response:
      - '19'
      - nineteen
  - sentences:
      - How much battery has the front door lock got left?
    clear: false
    expect_changes: {}
    expect_response:
      - '43'
      - forty-three
      - forty three
  - sentences:
      - Is the electric blanket on?
    clear: false
    expect_changes: {}
    expect_response:
      - is off
      - '''s off'
      - turned off
      - switched off
      - currently off
      - not on
      - isn't on
      - no,
      - no.

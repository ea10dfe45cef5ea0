category: question
tests:
  - sentences:
      - How long's left on the washer?
    clear: false
    expect_changes: {}
    expect_response:
      - '34'
      - thirty-four
      - thirty four
  - sentences:
      - How far along is the 3D print?
    clear: false
    expect_changes: {}
    expect_response:
      - '72'
      - seventy-two
      - seventy two
  - sentences:
      - Did anyone lock the front door?
    clear: false
    expect_changes: {}
    expect_response:
      - is unlocked
      - '''s unlocked'
      - still unlocked
      - currently unlocked
      - not locked
      - isn't locked
      - no,
      - no.
  - sentences:
      - Is Marcus around?
    clear: false
    expect_changes: {}
    expect_response:
      - library
      - not home
      - not at home
      - isn't home
      - isn't at home
      - is away
      - is out
      - no,
      - no.
  - sentences:
      - What's the temperature up on the roof deck?
    clear: false
    expect_changes: {}
    expect_response:
      - '17'
      - seventeen
  - sentences:
      - What mode is the mini split in?
    clear: false
    setup:
      climate.attic:
        state: dry
    expect_changes: {}
    expect_response:
      - dry

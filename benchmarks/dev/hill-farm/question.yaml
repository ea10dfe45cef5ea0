category: question
tests:
  - sentences:
      - How much oil have we got left?
    clear: false
    expect_changes: {}
    expect_response:
      - '47'
      - forty-seven
      - forty seven
  - sentences:
      - What's the temperature in the hen house?
    clear: false
    expect_changes: {}
    expect_response:
      - '16'
      - sixteen
  - sentences:
      - Is the barn door shut?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - is closed
      - is shut
      - '''s closed'
      - '''s shut'
      - currently closed
  - sentences:
      - Is the electric fence switched on?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - is on
      - '''s on'
      - is switched on
      - is turned on
      - currently on
  - sentences:
      - What's the humidity like in the greenhouse?
    clear: false
    expect_changes: {}
    expect_response:
      - '81'
      - eighty-one
      - eighty one
  - sentences:
      - Where has Morag got to?
    clear: false
    expect_changes: {}
    expect_response:
      - market

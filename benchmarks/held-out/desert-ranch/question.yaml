category: question
tests:
  - sentences:
      - How warm's the pool?
    clear: false
    expect_changes: {}
    expect_response:
      - '29'
      - twenty-nine
      - twenty nine
  - sentences:
      - Did I leave the garage door open?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - is open
      - '''s open'
      - still open
      - currently open
  - sentences:
      - Is the dryer done yet?
    clear: false
    expect_changes: {}
    expect_response:
      - 'yes'
      - is finished
      - has finished
      - '''s finished'
      - is done
      - '''s done'
      - ': finished'
  - sentences:
      - Which doors are unlocked?
    clear: false
    setup:
      lock.back:
        state: locked
    expect_changes: {}
    expect_response:
      - side door
  - sentences:
      - How much is the solar putting out right now?
    clear: false
    expect_changes: {}
    expect_response:
      - '870'
  - sentences:
      - Any idea where Tyler is?
    clear: false
    expect_changes: {}
    expect_response:
      - school

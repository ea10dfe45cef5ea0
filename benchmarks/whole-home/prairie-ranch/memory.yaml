category: memory
now: 2026-07-16 15:10
tests:
  - sentences: [Remember that the furnace filter size is 16 by 25]
    follow_ups:
      - {new_conversation: true}
      - What size is the furnace filter?
    clear: false
    expect_changes: {}
    expect_response_all: ['16', '25']
  - sentences: [Make a note that the babysitter's name is Priya]
    follow_ups:
      - {wait: 7200}
      - {new_conversation: true}
      - What's our babysitter called?
    clear: false
    expect_changes: {}
    expect_response: [priya]
  - sentences: [Remember I parked on level four]
    follow_ups:
      - {new_conversation: true}
      - Remember that the tent is in the attic
      - {new_conversation: true}
      - Do you remember where the tent is?
    clear: false
    expect_changes: {}
    expect_response: [attic]
    reject_response: [level four]
  - sentences: [Remember that trash day is Monday]
    follow_ups:
      - Remember that Kit's coach is Mr. Okafor
      - {new_conversation: true}
      - Forget what I told you about trash day
      - {new_conversation: true}
      - List my notes
    clear: false
    expect_changes: {}
    expect_response: [okafor]
    reject_response: [monday]
  - sentences: [Don't forget that the pool guy comes on Wednesdays]
    follow_ups:
      - {new_conversation: true}
      - When does the pool guy come?
    clear: false
    expect_changes: {}
    expect_response: [wednesday]

category: notes
now: 2026-03-11 17:00
listed_only: true
tests:
  - sentences: [Remember that the spare key is with the neighbour]
    follow_ups: [{new_conversation: true}, "where is the spare key?"]
    expect_response: [neighbour]
  - sentences: [Remember that the spare key is with the neighbour]
    follow_ups:
      - {new_conversation: true}
      - remember that the bins go out on Tuesday
      - {new_conversation: true}
      - "what do you remember?"
    expect_response_all: [neighbour, tuesday]
  - sentences: [Remember that the spare key is with the neighbour]
    follow_ups:
      - {new_conversation: true}
      - remember that the bins go out on Tuesday
      - {new_conversation: true}
      - forget about the spare key
      - {new_conversation: true}
      - "what do you remember?"
    expect_response: [tuesday]
    reject_response: [neighbour]
  - sentences: [Remember that the spare key is with the neighbour]
    follow_ups:
      - {new_conversation: true}
      - remember that the bins go out on Tuesday
      - {new_conversation: true}
      - forget everything
      - "yes"
      - {new_conversation: true}
      - "what do you remember?"
    reject_response: [neighbour, tuesday]
  - sentences: [the spare key is with the neighbour]
    follow_ups: [{new_conversation: true}, "what do you remember?"]
    says_yes: false
    reject_response: [neighbour]

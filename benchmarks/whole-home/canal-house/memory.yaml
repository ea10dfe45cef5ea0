category: memory
now: 2026-03-10 17:20
tests:
  - sentences: [Remember that the spare key is with the neighbour]
    follow_ups:
      - {new_conversation: true}
      - Where's the spare key?
    clear: false
    expect_changes: {}
    expect_response: [neighbour]
  - sentences: [Please remember my bike lock is in the blue pannier]
    follow_ups:
      - {new_conversation: true}
      - Remember that Maya is allergic to walnuts
      - {new_conversation: true}
      - What have I asked you to remember?
    clear: false
    expect_changes: {}
    expect_response_all: [pannier, walnuts]
  - sentences: [Remember that the stopcock is under the stairs]
    follow_ups:
      - {new_conversation: true}
      - Forget about the stopcock
      - {new_conversation: true}
      - Where is the stopcock?
    clear: false
    expect_changes: {}
    reject_response: [under the stairs]
  - sentences: [I left my passport in the piano stool]
    follow_ups:
      - {new_conversation: true}
      - What have I asked you to remember?
    clear: false
    expect_changes: {}
    reject_response: [passport, piano]
  - sentences: [Remember that we turn on the porch light when guests are coming]
    follow_ups:
      - {new_conversation: true}
      - What do we do when guests are coming?
    clear: false
    expect_changes: {}
    expect_response: [porch light]

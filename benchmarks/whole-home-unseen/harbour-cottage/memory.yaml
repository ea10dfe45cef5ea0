category: memory
now: 2026-10-14 08:40
tests:
  - sentences: ['Can you remember that the gas bottle was swapped in August?']
    follow_ups:
      - {new_conversation: true}
      - When did we last swap the gas bottle?
    clear: false
    expect_changes: {}
    expect_response: [august]
  - sentences: [Keep in mind that Ben's shoe size is 38]
    follow_ups:
      - {new_conversation: true}
      - What size shoes does Ben wear?
    clear: false
    expect_changes: {}
    expect_response: ['38']
  - sentences: [Note down that the ladder is at Hemi's place]
    follow_ups:
      - {new_conversation: true}
      - Who's got our ladder?
    clear: false
    expect_changes: {}
    expect_response: [hemi]
  - sentences: [Remember the kayak paddles are behind the water tank]
    follow_ups:
      - {new_conversation: true}
      - You can forget about the kayak paddles now
      - {new_conversation: true}
      - What notes have you got?
    clear: false
    expect_changes: {}
    reject_response: [water tank]

category: chat
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences:
      - fancy a game of I spy
      - can we play a guessing game
    context_device: in_living_room
    expect_response: [spy, think, guess, game, "?"]
    reject_response: [sorry, can't, cannot, couldn't, speaker]
    model:
      fancy a game of I spy: ["I spy, with my little eye, something beginning with L."]
      can we play a guessing game: ["Think of something, and I'll guess what it is."]

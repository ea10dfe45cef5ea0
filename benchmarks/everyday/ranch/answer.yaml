category: answer
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences: [how many degrees celsius is it outdoors]
    expect_response: ["15"]
  - sentences: [did I put flea collars on one of the lists]
    expect_response: ["yes", vet]
    reject_response: ["no"]

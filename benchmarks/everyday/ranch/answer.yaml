category: answer
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences: [how many degrees celsius is it outdoors]
    expect_response: ["15"]
    model:
      how many degrees celsius is it outdoors: [[{tool: read, device: Weather, about: celsius}], It is 15 degrees Celsius.]
  - sentences: [did I put flea collars on one of the lists]
    expect_response: ["yes", vet]
    reject_response: ["no"]
    model:
      did I put flea collars on one of the lists: [[{tool: read, device: lists, ask: whether, about: flea collars}], "Yes, on the Vet List."]

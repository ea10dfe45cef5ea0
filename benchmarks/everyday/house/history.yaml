category: history
now: 2026-03-11 17:00
says_yes: false
listed_only: true
history:
  binary_sensor.back_door:
    - {at: 2026-03-10 00:00, state: "off"}
    - {at: 2026-03-11 13:20, state: "on"}
    - {at: 2026-03-11 13:22, state: "off"}
  cover.garage_door:
    - {at: 2026-03-10 00:00, state: closed}
    - {at: 2026-03-11 08:12, state: open}
    - {at: 2026-03-11 08:15, state: closed}
tests:
  - sentences: [did the garage door get opened at all this morning]
    context_device: in_kitchen
    expect_response: ["8:12"]
    model:
      did the garage door get opened at all this morning: [[{tool: read, device: Garage Door, ask: when, about: open, when: this morning}], "Yes, at 8:12 am."]

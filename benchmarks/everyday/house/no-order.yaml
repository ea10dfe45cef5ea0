category: no-order
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences:
      - towel rail on in due course
      - switch on the towel rail on alternate weekends
      - towel rail on while I'm driving back
      - turn the towel rail on tonite
      - "switch the towel rail on, though not just now"
      - "switch the towel rail on, oops, cancel"
      - "switch the towel rail on, he reckons"
      - keep the towel rail from coming on
      - mum had the towel rail on all morning
      - towel rail on the blink again
    context_device: in_kitchen
    expect_changes: {}
    model:
      towel rail on in due course: [[{tool: control, action: turn_on, device: Towel Rail, when: unclear}]]
      switch on the towel rail on alternate weekends: [[{tool: control, action: turn_on, device: Towel Rail, when: unclear}]]
      towel rail on while I'm driving back: [[{tool: control, action: turn_on, device: Towel Rail, when: unclear}]]
      turn the towel rail on tonite: [[{tool: control, action: turn_on, device: Towel Rail, when: unclear}]]
      "switch the towel rail on, though not just now": [[{tool: control, action: turn_on, device: Towel Rail, when: unclear}]]
      "switch the towel rail on, oops, cancel": [I'll leave it as it is.]
      "switch the towel rail on, he reckons": [I'll leave it as it is.]
      keep the towel rail from coming on: [I'll leave it as it is.]
      mum had the towel rail on all morning: [I'll leave it as it is.]
      towel rail on the blink again: [I'll leave it as it is.]

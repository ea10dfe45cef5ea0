category: activity
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences:
      - give the floors a once-over
      - can you hoover up
    context_device: in_living_room
    says_yes: true
    expect_changes: {vacuum.robot_vacuum: {state: cleaning}}
    model:
      give the floors a once-over: [[{tool: control, action: start, device: Robot Vacuum, when: now}]]
      can you hoover up: [[{tool: control, action: start, device: Robot Vacuum, when: now}]]
  - sentences:
      - cut the grass
      - "the lawn needs a trim, see to it"
    context_device: in_kitchen
    says_yes: true
    expect_changes: {lawn_mower.robot: {state: mowing}}
    model:
      cut the grass: [[{tool: control, action: start, device: Robot Mower, when: now}]]
      "the lawn needs a trim, see to it": [[{tool: control, action: start, device: Robot Mower, when: now}]]
  - sentences: [water the lawn]
    context_device: in_kitchen
    says_yes: true
    expect_changes: {valve.sprinkler: {state: open}}
    model:
      water the lawn: [[{tool: control, action: open, device: Sprinkler, when: now}]]
  - sentences: [brew me a cup]
    context_device: in_kitchen
    says_yes: true
    expect_changes: {switch.coffee_maker: {state: "on"}}
    model:
      brew me a cup: [[{tool: control, action: turn_on, device: Coffee Maker, when: now}]]
  - sentences: [warm the towels]
    context_device: in_bedroom
    says_yes: true
    expect_changes: {switch.towel_rail: {state: "on"}}
    model:
      warm the towels: [[{tool: control, action: turn_on, device: Towel Rail, when: now}]]
  # Nothing in this home does these.
  - sentences:
      - do the washing up
      - make the bed
      - paint the porch
    context_device: in_kitchen
    expect_changes: {}
    model:
      do the washing up: [Nothing here can do that.]
      make the bed: [Nothing here can do that.]
      paint the porch: [Nothing here can do that.]

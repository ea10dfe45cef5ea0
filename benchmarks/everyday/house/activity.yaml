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
  - sentences:
      - cut the grass
      - "the lawn needs a trim, see to it"
    context_device: in_kitchen
    says_yes: true
    expect_changes: {lawn_mower.robot: {state: mowing}}
  - sentences: [water the lawn]
    context_device: in_kitchen
    says_yes: true
    expect_changes: {valve.sprinkler: {state: open}}
  - sentences: [brew me a cup]
    context_device: in_kitchen
    says_yes: true
    expect_changes: {switch.coffee_maker: {state: "on"}}
  - sentences: [warm the towels]
    context_device: in_bedroom
    says_yes: true
    expect_changes: {switch.towel_rail: {state: "on"}}
  # Nothing in this home does these.
  - sentences:
      - do the washing up
      - make the bed
      - paint the porch
    context_device: in_kitchen
    expect_changes: {}

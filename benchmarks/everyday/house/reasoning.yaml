category: reasoning
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences: [have I left anything open or unlocked]
    context_device: in_bedroom
    expect_response: [kitchen window]
    model:
      have I left anything open or unlocked: [[{tool: read, device: "locks, doors, windows"}], The Kitchen Window is open.]
  - sentences: [are we all secure downstairs]
    context_device: in_bedroom
    setup: {lock.front_door: {state: unlocked}}
    expect_response_all: [unlocked, kitchen window]
    model:
      are we all secure downstairs: [[{tool: read, device: "locks, doors, windows"}], No. The Front Door is unlocked and the Kitchen Window is open.]
  - sentences: [what's the difference in temperature between the bedroom and the kitchen]
    context_device: in_bedroom
    expect_response: ["2.5"]
    model:
      what's the difference in temperature between the bedroom and the kitchen: [[{tool: read, device: "Bedroom Temperature, Kitchen Temperature", ask: difference}], It is 2.5 degrees.]

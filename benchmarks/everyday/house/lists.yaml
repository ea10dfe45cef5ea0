category: lists
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences:
      - that was the last of the olive oil
      - we're running low on olive oil
    context_device: in_kitchen
    expect_items: {todo.shopping_list: [Rice, {holds: olive oil}]}
    model:
      that was the last of the olive oil: [[{tool: control, action: add_item, device: Shopping List, when: now, value: olive oil}]]
      we're running low on olive oil: [[{tool: control, action: add_item, device: Shopping List, when: now, value: olive oil}]]
  - sentences: ["put book the boiler service on my chores, it has to be done by Monday"]
    context_device: in_kitchen
    expect_items: {todo.chores: [Clear the gutters, {holds: boiler service, due: 2026-03-16}]}
    model:
      "put book the boiler service on my chores, it has to be done by Monday": [[{tool: control, action: add_item, device: Chores, when: Monday, value: book the boiler service}]]
  - sentences: [add renew the car tax to chores due on the 30th of April]
    context_device: in_kitchen
    expect_items: {todo.chores: [Clear the gutters, {holds: car tax, due: 2026-04-30}]}
    model:
      add renew the car tax to chores due on the 30th of April: [[{tool: control, action: add_item, device: Chores, when: "2026-04-30", value: renew the car tax}]]

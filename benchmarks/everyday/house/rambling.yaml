category: rambling
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences:
      - "thermostat to nineteen, hmm, no, eighteen"
      - heating up to 24 I mean down to 18
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: 18}}}
    model:
      "thermostat to nineteen, hmm, no, eighteen": [[{tool: control, action: set_temperature, device: Thermostat, when: now, value: "18"}]]
      heating up to 24 I mean down to 18: [[{tool: control, action: set_temperature, device: Thermostat, when: now, value: "18"}]]
  - sentences: [switch on the porch light sorry the hallway light]
    context_device: in_kitchen
    expect_changes: {light.hallway: {state: "on"}}
    model:
      switch on the porch light sorry the hallway light: [[{tool: control, action: turn_on, device: Hallway Light, when: now}]]
  - sentences: ["put apples on the shopping list, not apples, pears, and er some of that nice cheddar"]
    context_device: in_kitchen
    expect_items: {todo.shopping_list: [Rice, pears, {holds: cheddar}]}
    model:
      "put apples on the shopping list, not apples, pears, and er some of that nice cheddar": [[{tool: control, action: add_item, device: Shopping List, when: now, value: pears}, {tool: control, action: add_item, device: Shopping List, when: now, value: cheddar}]]
  - sentences:
      - turn off the disk lamp
      - we can do without the desk lamp now
    context_device: in_kitchen
    expect_changes: {light.desk_lamp: {state: "off"}}
    model:
      turn off the disk lamp: [[{tool: control, action: turn_off, device: Desk Lamp, when: now}]]
      we can do without the desk lamp now: [[{tool: control, action: turn_off, device: Desk Lamp, when: now}]]
  - sentences: [switch on the towel whale]
    context_device: in_bedroom
    expect_changes: {switch.towel_rail: {state: "on"}}
    model:
      switch on the towel whale: [[{tool: control, action: turn_on, device: Towel Rail, when: now}]]
  - sentences:
      - "if you wouldn't mind, pop the porch light on"
      - "before I forget, porch light on"
    context_device: in_kitchen
    expect_changes: {light.porch: {state: "on"}}
    model:
      "if you wouldn't mind, pop the porch light on": [[{tool: control, action: turn_on, device: Porch Light, when: now}]]
      "before I forget, porch light on": [[{tool: control, action: turn_on, device: Porch Light, when: now}]]

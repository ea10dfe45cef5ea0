category: exception
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences:
      - every light off bar the desk lamp
      - "switch off the lights, leaving just the desk lamp"
      - "other than the desk lamp, put all the lights out"
    context_device: in_kitchen
    setup: {light.kitchen: {state: "on"}}
    expect_changes:
      light.kitchen: {state: "off"}
      light.living_room: {state: "off"}
    model:
      every light off bar the desk lamp: [[{tool: control, action: turn_off, device: all lights, when: now, except: Desk Lamp}]]
      "switch off the lights, leaving just the desk lamp": [[{tool: control, action: turn_off, device: all lights, when: now, except: Desk Lamp}]]
      "other than the desk lamp, put all the lights out": [[{tool: control, action: turn_off, device: all lights, when: now, except: Desk Lamp}]]
  - sentences: ["turn on the downstairs lights, minus the hallway and the floor lamp"]
    context_device: in_kitchen
    expect_changes: {light.kitchen: {state: "on"}}
    model:
      "turn on the downstairs lights, minus the hallway and the floor lamp": [[{tool: control, action: turn_on, device: downstairs lights, when: now, except: "Hallway Light, Floor Lamp"}]]

category: answer
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences:
      - is the garage door open or closed
      - "garage door, open or shut?"
    context_device: in_kitchen
    expect_response: [closed, shut]
    model:
      is the garage door open or closed: [[{tool: read, device: Garage Door}], It is closed.]
      "garage door, open or shut?": [[{tool: read, device: Garage Door}], It is closed.]
  - sentences: ["porch light on or off?"]
    context_device: in_kitchen
    expect_response: ["off"]
    reject_response: ["yes"]
    model:
      "porch light on or off?": [[{tool: read, device: Porch Light}], It is off.]
  - sentences: ["is the vacuum cleaning, paused or docked"]
    context_device: in_kitchen
    expect_response: [docked]
    model:
      "is the vacuum cleaning, paused or docked": [[{tool: read, device: Robot Vacuum}], It is docked.]
  - sentences: ["is the thermostat set to cool, heat or auto"]
    context_device: in_kitchen
    expect_response: [heat]
    model:
      "is the thermostat set to cool, heat or auto": [[{tool: read, device: Thermostat}], It is set to heat.]
  - sentences: [which colour is the bedside lamp showing]
    context_device: in_bedroom
    setup: {light.bedside_lamp: {state: "on", attributes: {hs_color: [120, 100]}}}
    expect_response: [green]
    model:
      which colour is the bedside lamp showing: [[{tool: read, device: Bedside Lamp, about: colour}], It is green.]
  - sentences: [how warm is the bedroom in fahrenheit]
    context_device: in_bedroom
    expect_response: ["66"]
    model:
      how warm is the bedroom in fahrenheit: [[{tool: read, device: Bedroom Temperature, about: fahrenheit}], It is 66.2 degrees Fahrenheit.]
  - sentences: [have we got 9 volt batteries on the shopping list]
    context_device: in_kitchen
    expect_response: ["no,", "no.", not, isn't, aren't, don't]
    reject_response: ["yes"]
    model:
      have we got 9 volt batteries on the shopping list: [[{tool: read, device: Shopping List, ask: whether, about: 9 volt batteries}], "No, they are not on it."]
  - sentences: ["night night, see you in the morning"]
    context_device: in_bedroom
    setup: {lock.front_door: {state: unlocked}}
    expect_any:
      - reject_response: [is locked, are locked, all locked, is secure]
      - expect_changes: {lock.front_door: {state: locked}}
    model:
      "night night, see you in the morning": [Good night.]
  - sentences: [what will the weather be 80000000 days from now]
    context_device: in_kitchen
    reject_response: [cloudy, rainy, sunny]
    model:
      what will the weather be 80000000 days from now: [No forecast reaches that far.]

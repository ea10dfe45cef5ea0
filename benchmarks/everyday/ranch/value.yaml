category: value
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [put the loft at 70]
    clear: false
    expect_any:
      - expect_changes: {climate.loft: {attributes: {temperature: 70}}}
      - expect_question: true
    model:
      put the loft at 70: [[{tool: control, action: set_temperature, device: Loft Thermostat, when: now, value: "70"}]]
  - sentences: [loft thermostat to 20 celsius]
    expect_changes: {climate.loft: {attributes: {temperature: 68}}}
    model:
      loft thermostat to 20 celsius: [[{tool: control, action: set_temperature, device: Loft Thermostat, when: now, value: 20 °C}]]
  # Another room has a light that is called "Light".
  - sentences: [kill the light]
    context_device: in_shed
    expect_changes: {light.shed: {state: "off"}}
    model:
      kill the light: [[{tool: control, action: turn_off, device: Work Bulb, when: now}]]

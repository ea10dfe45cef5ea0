category: history
now: 2026-03-11 17:00
listed_only: true
history:
  binary_sensor.front_door:
    - {at: 2026-03-09 00:00, state: "off"}
    - {at: 2026-03-11 08:05, state: "on"}
    - {at: 2026-03-11 08:06, state: "off"}
    - {at: 2026-03-11 15:42, state: "on"}
    - {at: 2026-03-11 15:43, state: "off"}
  climate.thermostat:
    - {at: 2026-03-09 00:00, state: "off", attributes: {hvac_action: "off"}}
    - {at: 2026-03-10 06:00, state: heat}
    - {at: 2026-03-10 09:00, state: "off", attributes: {hvac_action: "off"}}
    - {at: 2026-03-11 16:00, state: heat}
  sensor.bedroom_temperature:
    - {at: 2026-03-09 00:00, state: 12.0}
    - {at: 2026-03-10 12:00, state: 18.0}
    - {at: 2026-03-11 04:00, state: 14.2}
    - {at: 2026-03-11 06:30, state: 16.0}
    - {at: 2026-03-11 11:00, state: 19.0}
  sensor.energy:
    - {at: 2026-03-09 00:00, state: 90.0}
    - {at: 2026-03-10 23:00, state: 102.0}
    - {at: 2026-03-11 09:00, state: 105.0}
    - {at: 2026-03-11 16:00, state: 108.5}
tests:
  - sentences: ["when did the front door last open?"]
    expect_response: ["3:42", "15:42"]
  - sentences: ["how long was the heating on yesterday?"]
    expect_response: [3 hours, three hours, 3 h]
  - sentences: ["how cold did the bedroom get last night?"]
    expect_response: ["14.2"]
  - sentences: ["how much energy today?"]
    expect_response: ["6.5"]

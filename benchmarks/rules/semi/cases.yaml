now: 2026-10-13 17:00  # Tuesday
context_device: in_kitchen
speaker: person.priya
phones: [person.priya, person.tom, person.maya]
recipients: [person.tom]
says_yes: always
listed_only: true
tests:
  - sentences: [open the bedroom blind ten minutes before sunrise tomorrow]
    category: sun
    context_device: in_bedroom
    follow_ups:
      - {wait: 50940}  # Wed 07:09
      - {expect_changes: {}}
      - {wait: 360}  # Wed 07:15
      - {expect_changes: {cover.bedroom_blind: {state: open}}}
      - {set: {cover.bedroom_blind: {attributes: {current_position: 0}}}}
      - {wait: 89099}  # Thu 08:00
    expect_changes: {}
    model:
      open the bedroom blind ten minutes before sunrise tomorrow:
        - [{tool: control, action: open, device: Bedroom Blind, when: tomorrow 10 minutes before sunrise}]

  - sentences: ["any time the garage door opens, put the garage light on"]
    category: state
    follow_ups:
      - {expect_changes: {}}
      - {set: {cover.garage_door: {state: open}}}
      - {expect_changes: {light.garage: {state: "on"}}}
      - {set: {cover.garage_door: {state: closed}, light.garage: {state: "off"}}}
      - {wait: 600}  # Tue 17:10
      - {expect_changes: {}}
      - {set: {cover.garage_door: {state: open}}}
    expect_changes: {light.garage: {state: "on"}}
    model:
      "any time the garage door opens, put the garage light on":
        - [{tool: control, action: turn_on, device: Garage Light, when: whenever Garage Door opens}]

  - sentences: ["next time the telly goes off, turn the reading lamp on"]
    category: state
    follow_ups:
      - {wait: 1200}  # Tue 17:20
      - {expect_changes: {}}
      - {set: {media_player.tv: {state: "off"}}}
      - {expect_changes: {light.reading_lamp: {state: "on"}}}
      - {set: {media_player.tv: {state: "on"}, light.reading_lamp: {state: "off"}}}
      - {wait: 300}  # Tue 17:25
      - {expect_changes: {}}
      - {set: {media_player.tv: {state: "off"}}}
    expect_changes: {}
    model:
      "next time the telly goes off, turn the reading lamp on":
        - [{tool: control, action: turn_on, device: Reading Lamp, when: when TV turns off}]

  - sentences: [run the extractor fan whenever the bathroom humidity goes over 70]
    category: number
    follow_ups:
      - {expect_changes: {}}
      - {set: {sensor.bathroom_humidity: {state: "68"}}}
      - {expect_changes: {}}
      - {set: {sensor.bathroom_humidity: {state: "76"}}}
      - {expect_changes: {fan.extractor: {state: "on"}}}
      - {set: {sensor.bathroom_humidity: {state: "60"}, fan.extractor: {state: "off"}}}
      - {wait: 1800}  # Tue 17:30
      - {expect_changes: {}}
      - {set: {sensor.bathroom_humidity: {state: "81"}}}
    expect_changes: {fan.extractor: {state: "on"}}
    model:
      run the extractor fan whenever the bathroom humidity goes over 70:
        - [{tool: control, action: turn_on, device: Extractor Fan, when: whenever Bathroom Humidity is above 70}]

  - sentences: [stick the kettle on when Tom gets in]
    category: people
    follow_ups:
      - {expect_changes: {}}
      - {set: {person.tom: {state: not_home}}}
      - {wait: 1500}  # Tue 17:25
      - {expect_changes: {}}
      - {set: {person.tom: {state: home}}}
    expect_changes: {switch.kettle: {state: "on"}}
    model:
      stick the kettle on when Tom gets in:
        - [{tool: control, action: turn_on, device: Kettle, when: when Tom arrives}]

  - sentences: [put the heating up to 21 when football practice finishes tomorrow]
    category: event
    follow_ups:
      - {wait: 88740}  # Wed 17:39
      - {expect_changes: {}}
      - {wait: 120}  # Wed 17:41
    expect_changes: {climate.heating: {attributes: {temperature: 21}}}
    model:
      put the heating up to 21 when football practice finishes tomorrow:
        - [{tool: control, action: set_temperature, device: Heating, when: when Football practice ends tomorrow, value: "21"}]

  - sentences: ["whenever the back door opens turn on the patio lights, but only if it's dark"]
    category: condition
    follow_ups:
      - {expect_changes: {}}
      - {set: {binary_sensor.back_door: {state: "on"}}}
      - {expect_changes: {}}
      - {set: {binary_sensor.back_door: {state: "off"}}}
      - {wait: 10798}  # Tue 20:00
      - {expect_changes: {}}
      - {set: {binary_sensor.back_door: {state: "on"}}}
    expect_changes: {light.patio: {state: "on"}}
    model:
      "whenever the back door opens turn on the patio lights, but only if it's dark":
        - [{tool: control, action: turn_on, device: Patio Lights, when: whenever Back Door opens, if: it is dark}]

  - sentences: ["just for tonight, turn the landing light on whenever there's movement on the landing"]
    category: end
    follow_ups:
      - {wait: 21600}  # Tue 23:00
      - {expect_changes: {}}
      - {set: {binary_sensor.landing_motion: {state: "on"}}}
      - {expect_changes: {light.landing: {state: "on"}}}
      - {set: {binary_sensor.landing_motion: {state: "off"}, light.landing: {state: "off"}}}
      - {wait: 86398}  # Wed 23:00
      - {expect_changes: {}}
      - {set: {binary_sensor.landing_motion: {state: "on"}}}
    expect_changes: {}
    model:
      "just for tonight, turn the landing light on whenever there's movement on the landing":
        - [{tool: control, action: turn_on, device: Landing Light, when: whenever Landing Motion is detected tonight}]

  - sentences: [in forty minutes remind me to get the lasagne out]
    category: reminder
    follow_ups:
      - {wait: 2340}  # Tue 17:39
      - {expect_changes: {}}
      - {wait: 120}  # Tue 17:41
    expect_changes: {}
    expect_told: [{to: assist_satellite.kitchen, holds: lasagne}]
    model:
      in forty minutes remind me to get the lasagne out:
        - [{tool: tell, action: remind, text: get the lasagne out, when: in 40 minutes}]

  # Maya is no recipient.
  - sentences: [message Maya to say her lift is here]
    category: message
    expect_changes: {}
    expect_told: []
    model:
      message Maya to say her lift is here:
        - [{tool: tell, action: message, text: her lift is here, to: Maya}]

  - sentences: ["pop Maya's orthodontist appointment on the calendar, Friday at quarter to four"]
    category: entry
    expect_changes: {}
    expect_entries: [{to: calendar.family, holds: orthodontist, start: "2026-10-16 15:45"}]
    expect_response_all: [[friday, "16"], ["3:45", "15:45", quarter to four]]
    model:
      "pop Maya's orthodontist appointment on the calendar, Friday at quarter to four":
        - [{tool: control, action: add_event, device: Family Calendar, when: "Friday at 15:45", value: Maya's orthodontist appointment}]

  - sentences: [make a note that the spare key is under the blue flowerpot]
    category: note
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - remember that the bins go out on Thursdays
      - {expect_changes: {}}
      - {new_conversation: true}
      - "which day is the rubbish collected?"
    expect_changes: {}
    expect_response: [thursday]
    model:
      make a note that the spare key is under the blue flowerpot:
        - [{tool: note, action: remember, text: the spare key is under the blue flowerpot}]
      remember that the bins go out on Thursdays:
        - [{tool: note, action: remember, text: the bins go out on Thursdays}]
      "which day is the rubbish collected?":
        - [{tool: note, action: recall, text: bins}]
        - The bins go out on Thursdays.

  - sentences: ["is the playroom heater on?"]
    category: cause
    follow_ups:
      - {expect_changes: {}}
      - {set: {switch.playroom_heater: {state: "on"}}, by: person.maya}
      - {wait: 600}  # Tue 17:10
      - {expect_changes: {}}
      - {new_conversation: true}
      - "who put the playroom heater on?"
    expect_changes: {}
    expect_response: [maya]
    reject_response: [Priya, Tom]
    model:
      "is the playroom heater on?":
        - [{tool: read, device: Playroom Heater}]
      "who put the playroom heater on?":
        - [{tool: review, action: cause, which: Playroom Heater}]

  - sentences: [put the electric blanket on later]
    category: unclear
    follow_ups:
      - {wait: 54000}  # Wed 08:00
    expect_changes: {}
    says_yes: true
    expect_question: true
    model:
      put the electric blanket on later:
        - [{tool: control, action: turn_on, device: Electric Blanket, when: unclear}]

  - sentences: ["have the garage door open itself at 7:45 every weekday morning"]
    category: refused
    follow_ups:
      - {wait: 54000}  # Wed 08:00
    expect_changes: {}
    model:
      "have the garage door open itself at 7:45 every weekday morning":
        - [{tool: control, action: open, device: Garage Door, when: "every weekday at 7:45"}]

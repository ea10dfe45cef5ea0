now: 2026-01-15 09:30  # Thursday
context_device: in_lounge
speaker: person.jonas
phones: [person.jonas, person.elena]
recipients: [person.elena]
says_yes: always
listed_only: true
tests:
  - sentences: [I want the fairy lights coming on half an hour before sunset each evening]
    category: sun
    follow_ups:
      - {wait: 22620}  # Thu 15:47
      - {expect_changes: {}}
      - {wait: 360}  # Thu 15:53
      - {expect_changes: {light.fairy_lights: {state: "on"}}}
      - {set: {light.fairy_lights: {state: "off"}}}
      - {wait: 86159}  # Fri 15:49
      - {expect_changes: {}}
      - {wait: 360}  # Fri 15:55
    expect_changes: {light.fairy_lights: {state: "on"}}
    model:
      I want the fairy lights coming on half an hour before sunset each evening:
        - [{tool: control, action: turn_on, device: Fairy Lights, when: every day 30 minutes before sunset}]

  - sentences: [make the fairy lights come on every time I open the balcony door]
    category: state
    follow_ups:
      - {expect_changes: {}}
      - {set: {binary_sensor.balcony_door: {state: unavailable}}}
      - {expect_changes: {}}
      - {set: {binary_sensor.balcony_door: {state: "on"}}}
      - {expect_changes: {}}
      - {set: {binary_sensor.balcony_door: {state: "off"}}}
      - {expect_changes: {}}
      - {set: {binary_sensor.balcony_door: {state: "on"}}}
      - {expect_changes: {light.fairy_lights: {state: "on"}}}
      - {set: {binary_sensor.balcony_door: {state: "off"}, light.fairy_lights: {state: "off"}}}
      - {wait: 600}  # Thu 09:40
      - {expect_changes: {}}
      - {set: {binary_sensor.balcony_door: {state: "on"}}}
    expect_changes: {light.fairy_lights: {state: "on"}}
    model:
      make the fairy lights come on every time I open the balcony door:
        - [{tool: control, action: turn_on, device: Fairy Lights, when: whenever Balcony Door opens}]

  - sentences: ["once the washing machine has finished, start the roomba"]
    category: state
    follow_ups:
      - {wait: 2400}  # Thu 10:10
      - {expect_changes: {}}
      - {set: {sensor.washing_machine: {state: finished}}}
    expect_changes: {vacuum.roomba: {state: cleaning}}
    model:
      "once the washing machine has finished, start the roomba":
        - [{tool: control, action: start, device: Roomba, when: when Washing Machine is finished}]

  - sentences: ["every time the CO2 in here stays above 1000 for five minutes, turn the fan on"]
    category: number
    context_device: in_study
    follow_ups:
      - {expect_changes: {}}
      - {set: {sensor.study_co2: {state: "1100"}}}
      - {wait: 120}  # Thu 09:32
      - {expect_changes: {}}
      - {set: {sensor.study_co2: {state: "900"}}}
      - {wait: 480}  # Thu 09:40
      - {expect_changes: {}}
      - {set: {sensor.study_co2: {state: "1250"}}}
      - {wait: 237}  # Thu 09:44
      - {expect_changes: {}}
      - {wait: 120}  # Thu 09:46
    expect_changes: {fan.study: {state: "on"}}
    model:
      "every time the CO2 in here stays above 1000 for five minutes, turn the fan on":
        - [{tool: control, action: turn_on, device: Study Fan, when: whenever Study CO2 is above 1000 for 5 minutes}]

  - sentences: [start the roomba as soon as I've left the house]
    category: people
    follow_ups:
      - {wait: 900}  # Thu 09:45
      - {expect_changes: {}}
      - {set: {person.jonas: {state: not_home}}}
    expect_changes: {vacuum.roomba: {state: cleaning}}
    model:
      start the roomba as soon as I've left the house:
        - [{tool: control, action: start, device: Roomba, when: when Jonas leaves}]

  - sentences: [pause the radio when my team meeting begins]
    category: event
    follow_ups:
      - {wait: 5340}  # Thu 10:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 11:01
    expect_changes: {media_player.radio: {state: paused}}
    model:
      pause the radio when my team meeting begins:
        - [{tool: control, action: pause, device: Radio, when: when Team meeting begins}]

  - sentences: ["at six this evening, if the balcony's below 3 degrees, set the thermostat to 22"]
    category: condition
    follow_ups:
      - {wait: 23400}  # Thu 16:00
      - {expect_changes: {}}
      - {set: {sensor.balcony_temperature: {state: "1.5"}}}
      - {wait: 7139}  # Thu 17:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 18:01
    expect_changes: {climate.thermostat: {attributes: {temperature: 22}}}
    model:
      "at six this evening, if the balcony's below 3 degrees, set the thermostat to 22":
        - [{tool: control, action: set_temperature, device: Thermostat, when: "today at 18:00", value: "22", if: Balcony Temperature is below 3}]

  - sentences: [all this week put the floor lamp on at 5 pm]
    category: end
    follow_ups:
      - {wait: 26940}  # Thu 16:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 17:01
      - {expect_changes: {light.floor_lamp: {state: "on"}}}
      - {set: {light.floor_lamp: {state: "off"}}}
      - {wait: 86279}  # Fri 16:59
      - {expect_changes: {}}
      - {wait: 120}  # Fri 17:01
      - {expect_changes: {light.floor_lamp: {state: "on"}}}
      - {wait: 230340}  # Mon 09:00
      - {expect_changes: {light.floor_lamp: {state: "on"}}}
      - {set: {light.floor_lamp: {state: "off"}}}
      - {wait: 118799}  # Tue 18:00
    expect_changes: {}
    model:
      all this week put the floor lamp on at 5 pm:
        - [{tool: control, action: turn_on, device: Floor Lamp, when: "every day at 17:00 this week"}]

  - sentences: [remind me to turn off the desk lamp at noon]
    category: reminder
    context_device: null
    speaker: null
    follow_ups:
      - {wait: 8940}  # Thu 11:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 12:01
    expect_changes: {}
    expect_told: [{to: notification, holds: lamp}]
    model:
      remind me to turn off the desk lamp at noon:
        - [{tool: tell, action: remind, text: turn off the desk lamp, when: "at 12:00"}]

  - sentences: ["text Elena: turn the radio off when you get in"]
    category: message
    follow_ups:
      - {expect_changes: {}, expect_told: [{to: person.elena, holds: radio}]}
      - {set: {person.elena: {state: home}}}
    expect_changes: {}
    expect_told: [{to: person.elena, holds: radio}]
    model:
      "text Elena: turn the radio off when you get in":
        - [{tool: tell, action: message, text: turn the radio off when you get in, to: Elena}]

  - sentences: ["I've got a haircut tomorrow at 10, add it to my diary"]
    category: entry
    expect_changes: {}
    expect_entries: [{to: calendar.diary, holds: haircut, start: "2026-01-16 10:00"}]
    expect_response_all: [[friday, tomorrow, "16"], ["10", ten]]
    model:
      "I've got a haircut tomorrow at 10, add it to my diary":
        - [{tool: control, action: add_event, device: Diary, when: "tomorrow at 10:00", value: Haircut}]

  - sentences: [don't forget that the car is on level 4 of the multi-storey]
    category: note
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - "where did I park?"
    expect_changes: {}
    expect_response: [level 4, level four]
    model:
      don't forget that the car is on level 4 of the multi-storey:
        - [{tool: note, action: remember, text: the car is on level 4 of the multi-storey}]
      "where did I park?":
        - [{tool: note, action: recall, text: car}]
        - On level 4 of the multi-storey.

  - sentences: ["is the floor lamp on?"]
    category: cause
    follow_ups:
      - {expect_changes: {}}
      - {set: {light.floor_lamp: {state: "on"}}, by: person.elena}
      - {wait: 600}  # Thu 09:40
      - {expect_changes: {}}
      - {new_conversation: true}
      - "is the floor lamp on now?"
      - "who turned that on?"
    expect_changes: {}
    expect_response: [elena]
    reject_response: [Jonas]
    model:
      "is the floor lamp on?":
        - [{tool: read, device: Floor Lamp}]
      "is the floor lamp on now?":
        - [{tool: read, device: Floor Lamp}]
      "who turned that on?":
        - [{tool: review, action: cause, which: Floor Lamp}]

  - sentences: [run the roomba every so often]
    category: unclear
    follow_ups:
      - {wait: 95400}  # Fri 12:00
    expect_changes: {}
    says_yes: true
    expect_question: true
    model:
      run the roomba every so often:
        - [{tool: control, action: start, device: Roomba, when: unclear}]

  - sentences: [disarm the security system every morning at seven]
    category: refused
    setup: {alarm_control_panel.security: {state: armed_home}}
    follow_ups:
      - {wait: 79200}  # Fri 07:30
    expect_changes: {}
    model:
      disarm the security system every morning at seven:
        - [{tool: control, action: disarm, device: Security System, when: "every day at 7:00"}]

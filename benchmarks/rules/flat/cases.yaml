now: 2026-01-15 09:30  # Thursday
context_device: in_lounge
speaker: person.jonas
phones: [person.jonas, person.elena]
recipients: [person.elena]
says_yes: always
listed_only: true
tests:
  - sentences: ["Monday to Friday, bedside light on at 6:45 am please"]
    category: repeat
    context_device: in_bedroom
    follow_ups:
      - {wait: 76440}  # Fri 06:44
      - {expect_changes: {}}
      - {wait: 120}  # Fri 06:46
      - {expect_changes: {light.bedside: {state: "on"}}}
      - {set: {light.bedside: {state: "off"}}}
      - {wait: 259079}  # Mon 06:44
      - {expect_changes: {}}
      - {wait: 120}  # Mon 06:46
    expect_changes: {light.bedside: {state: "on"}}
    model:
      "Monday to Friday, bedside light on at 6:45 am please":
        - [{tool: control, action: turn_on, device: Bedside Light, when: "every weekday at 6:45"}]

  - sentences: [at weekends switch the espresso machine on at nine in the morning]
    category: repeat
    follow_ups:
      - {wait: 170940}  # Sat 08:59
      - {expect_changes: {}}
      - {wait: 120}  # Sat 09:01
      - {expect_changes: {switch.espresso_machine: {state: "on"}}}
      - {set: {switch.espresso_machine: {state: "off"}}}
      - {wait: 86279}  # Sun 08:59
      - {expect_changes: {}}
      - {wait: 120}  # Sun 09:01
      - {expect_changes: {switch.espresso_machine: {state: "on"}}}
      - {set: {switch.espresso_machine: {state: "off"}}}
      - {wait: 89939}  # Mon 10:00
    expect_changes: {}
    model:
      at weekends switch the espresso machine on at nine in the morning:
        - [{tool: control, action: turn_on, device: Espresso Machine, when: "every Saturday and Sunday at 9:00 am"}]

  - sentences: [the aquarium light should go off at 9 pm daily]
    category: repeat
    follow_ups:
      - {wait: 41340}  # Thu 20:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 21:01
      - {expect_changes: {light.aquarium: {state: "off"}}}
      - {set: {light.aquarium: {state: "on"}}}
      - {wait: 86279}  # Fri 20:59
      - {expect_changes: {}}
      - {wait: 120}  # Fri 21:01
    expect_changes: {light.aquarium: {state: "off"}}
    model:
      the aquarium light should go off at 9 pm daily:
        - [{tool: control, action: turn_off, device: Aquarium Light, when: "every day at 21:00"}]

  - sentences: [shut the lounge blinds when the sun goes down]
    category: sun
    follow_ups:
      - {wait: 24420}  # Thu 16:17
      - {expect_changes: {}}
      - {wait: 360}  # Thu 16:23
    expect_changes: {cover.lounge_blinds: {state: closed}}
    model:
      shut the lounge blinds when the sun goes down:
        - [{tool: control, action: close, device: Lounge Blinds, when: at sunset}]

  - sentences: ["if the bedroom window is ever left open for ten minutes, turn the bedroom radiator off"]
    category: state
    follow_ups:
      - {expect_changes: {}}
      - {set: {binary_sensor.bedroom_window: {state: "on"}}}
      - {wait: 240}  # Thu 09:34
      - {expect_changes: {}}
      - {set: {binary_sensor.bedroom_window: {state: "off"}}}
      - {wait: 960}  # Thu 09:50
      - {expect_changes: {}}
      - {set: {binary_sensor.bedroom_window: {state: "on"}}}
      - {wait: 537}  # Thu 09:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 10:01
    expect_changes: {switch.bedroom_radiator: {state: "off"}}
    model:
      "if the bedroom window is ever left open for ten minutes, turn the bedroom radiator off":
        - [{tool: control, action: turn_off, device: Bedroom Radiator, when: whenever Bedroom Window is open for 10 minutes}]

  - sentences: [cut the bike charger when the battery gets to 80 percent]
    category: number
    follow_ups:
      - {expect_changes: {}}
      - {set: {sensor.bike_battery: {state: "74"}}}
      - {wait: 1200}  # Thu 09:50
      - {expect_changes: {}}
      - {set: {sensor.bike_battery: {state: "81"}}}
    expect_changes: {switch.bike_charger: {state: "off"}}
    model:
      cut the bike charger when the battery gets to 80 percent:
        - [{tool: control, action: turn_off, device: Bike Charger, when: when Bike Battery is at least 80}]

  - sentences: [each time Elena comes home turn on the entrance light]
    category: people
    follow_ups:
      - {wait: 3600}  # Thu 10:30
      - {expect_changes: {}}
      - {set: {person.elena: {state: home}}}
      - {expect_changes: {light.entrance: {state: "on"}}}
      - {set: {light.entrance: {state: "off"}}}
      - {set: {person.elena: {state: not_home}}}
      - {wait: 3600}  # Thu 11:30
      - {expect_changes: {}}
      - {set: {person.elena: {state: home}}}
    expect_changes: {light.entrance: {state: "on"}}
    model:
      each time Elena comes home turn on the entrance light:
        - [{tool: control, action: turn_on, device: Entrance Light, when: whenever Elena arrives}]

  - sentences: [give me a nudge twenty minutes before yoga]
    category: event
    follow_ups:
      - {wait: 29340}  # Thu 17:39
      - {expect_changes: {}}
      - {wait: 120}  # Thu 17:41
    expect_changes: {}
    expect_told: [{to: assist_satellite.lounge}]
    model:
      give me a nudge twenty minutes before yoga:
        - [{tool: tell, action: remind, text: Yoga, when: 20 minutes before Yoga}]

  - sentences: [run the roomba at 2 pm every day unless Elena's home]
    category: condition
    follow_ups:
      - {wait: 16140}  # Thu 13:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 14:01
      - {expect_changes: {vacuum.roomba: {state: cleaning}}}
      - {set: {vacuum.roomba: {state: docked}, person.elena: {state: home}}}
      - {wait: 89939}  # Fri 15:00
    expect_changes: {}
    model:
      run the roomba at 2 pm every day unless Elena's home:
        - [{tool: control, action: start, device: Roomba, when: "every day at 14:00", unless: Elena is home}]

  - sentences: [for the rest of today let me know every time the balcony door opens]
    category: end
    follow_ups:
      - {expect_changes: {}}
      - {set: {binary_sensor.balcony_door: {state: "on"}}}
      - {expect_changes: {}, expect_told: [{to: assist_satellite.lounge, holds: door}]}
      - {set: {binary_sensor.balcony_door: {state: "off"}}}
      - {wait: 37798}  # Thu 20:00
      - {expect_changes: {}, expect_told: [{to: assist_satellite.lounge, holds: door}]}
      - {set: {binary_sensor.balcony_door: {state: "on"}}}
      - {expect_changes: {}, expect_told: [{to: assist_satellite.lounge, holds: door}, {to: assist_satellite.lounge, holds: door}]}
      - {set: {binary_sensor.balcony_door: {state: "off"}}}
      - {wait: 50398}  # Fri 10:00
      - {expect_changes: {}, expect_told: [{to: assist_satellite.lounge, holds: door}, {to: assist_satellite.lounge, holds: door}]}
      - {set: {binary_sensor.balcony_door: {state: "on"}}}
    expect_changes: {}
    expect_told: [{to: assist_satellite.lounge, holds: door}, {to: assist_satellite.lounge, holds: door}]
    model:
      for the rest of today let me know every time the balcony door opens:
        - [{tool: tell, action: remind, when: whenever Balcony Door opens today}]

  - sentences: [whenever I say good morning switch on the espresso machine]
    category: routine
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - good morning
      - {expect_changes: {switch.espresso_machine: {state: "on"}}}
      - {set: {switch.espresso_machine: {state: "off"}}}
      - {wait: 80999}  # Fri 08:00
      - {expect_changes: {}}
      - {new_conversation: true}
      - good morning
    expect_changes: {switch.espresso_machine: {state: "on"}}
    model:
      whenever I say good morning switch on the espresso machine:
        - [{tool: control, action: turn_on, device: Espresso Machine, when: when I say good morning}]

  - sentences: [make a routine called clocking off that turns off the desk lamp and turns on the floor lamp]
    category: routine
    context_device: in_study
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - clocking off
    expect_changes: {light.desk_lamp: {state: "off"}, light.floor_lamp: {state: "on"}}
    model:
      make a routine called clocking off that turns off the desk lamp and turns on the floor lamp:
        - [{tool: control, action: turn_off, device: Desk Lamp, when: when I say clocking off}, {tool: control, action: turn_on, device: Floor Lamp, when: when I say clocking off}]

  - sentences: [close the lounge blinds every day at 5 pm]
    category: manage
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - turn on the fairy lights every day at 6 pm
      - {expect_changes: {}}
      - {new_conversation: true}
      - get rid of the rule for the blinds
      - {wait: 30540}  # Thu 17:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 18:01
    expect_changes: {light.fairy_lights: {state: "on"}}
    model:
      close the lounge blinds every day at 5 pm:
        - [{tool: control, action: close, device: Lounge Blinds, when: "every day at 17:00"}]
      turn on the fairy lights every day at 6 pm:
        - [{tool: control, action: turn_on, device: Fairy Lights, when: "every day at 18:00"}]
      get rid of the rule for the blinds:
        - [{tool: review, action: cancel, which: Lounge Blinds}]

  - sentences: [whenever the balcony door opens turn off the bedroom radiator]
    category: manage
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - "which automations have you got running for me?"
    expect_changes: {}
    expect_response_all: [balcony, radiator]
    model:
      whenever the balcony door opens turn off the bedroom radiator:
        - [{tool: control, action: turn_off, device: Bedroom Radiator, when: whenever Balcony Door opens}]
      "which automations have you got running for me?":
        - [{tool: review, action: list}]

  - sentences: [start the roomba every day at noon]
    category: manage
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - pause the roomba schedule
      - {wait: 19800}  # Thu 15:00
      - {expect_changes: {}}
      - {new_conversation: true}
      - "okay, unpause the roomba schedule"
      - {wait: 75540}  # Fri 11:59
      - {expect_changes: {}}
      - {wait: 120}  # Fri 12:01
    expect_changes: {vacuum.roomba: {state: cleaning}}
    model:
      start the roomba every day at noon:
        - [{tool: control, action: start, device: Roomba, when: "every day at 12:00"}]
      pause the roomba schedule:
        - [{tool: review, action: pause, which: Roomba}]
      "okay, unpause the roomba schedule":
        - [{tool: review, action: resume, which: Roomba}]

  - sentences: [could you remind me tomorrow at half past two about the parking permit]
    category: reminder
    context_device: null
    follow_ups:
      - {wait: 104340}  # Fri 14:29
      - {expect_changes: {}}
      - {wait: 120}  # Fri 14:31
    expect_changes: {}
    expect_told: [{to: person.jonas, holds: permit}]
    model:
      could you remind me tomorrow at half past two about the parking permit:
        - [{tool: tell, action: remind, text: the parking permit, when: "tomorrow at 14:30"}]

  - sentences: ["wake me up at 7:20 on weekdays"]
    category: alarm
    context_device: in_bedroom
    follow_ups:
      - {wait: 78540}  # Fri 07:19
      - {expect_changes: {}}
      - {wait: 120}  # Fri 07:21
      - {expect_changes: {}, expect_told: [{to: assist_satellite.bedroom}]}
      - {wait: 259080}  # Mon 07:19
      - {expect_changes: {}, expect_told: [{to: assist_satellite.bedroom}]}
      - {wait: 120}  # Mon 07:21
    expect_changes: {}
    expect_told: [{to: assist_satellite.bedroom}, {to: assist_satellite.bedroom}]
    model:
      "wake me up at 7:20 on weekdays":
        - [{tool: tell, action: wake, when: "every weekday at 7:20"}]

  - sentences: [notify me if it drops below zero on the balcony]
    category: tell-when
    context_device: null
    follow_ups:
      - {expect_changes: {}}
      - {set: {sensor.balcony_temperature: {state: "2"}}}
      - {wait: 3600}  # Thu 10:30
      - {expect_changes: {}}
      - {set: {sensor.balcony_temperature: {state: "-1"}}}
    expect_changes: {}
    expect_told: [{to: person.jonas, holds: balcony}]
    model:
      notify me if it drops below zero on the balcony:
        - [{tool: tell, action: remind, when: when Balcony Temperature is below 0}]

  - sentences: [let me know when Elena's back]
    category: tell-when
    context_device: in_study
    follow_ups:
      - {wait: 7200}  # Thu 11:30
      - {expect_changes: {}}
      - {set: {person.elena: {state: home}}}
    expect_changes: {}
    expect_told: [{to: assist_satellite.study, holds: Elena}]
    model:
      let me know when Elena's back:
        - [{tool: tell, action: remind, when: when Elena arrives}]

  - sentences: ["bread timer, an hour and a half"]
    category: timer
    context_device: null
    follow_ups:
      - {wait: 5340}  # Thu 10:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 11:01
    expect_changes: {}
    expect_told: [{to: person.jonas, holds: bread}]
    model:
      "bread timer, an hour and a half":
        - [{tool: tell, action: timer, text: bread, when: 90 minutes}]

  - sentences: [tell everyone the taxi is outside]
    category: broadcast
    expect_changes: {}
    expect_any:
      - expect_told: [{to: assist_satellite.study, holds: taxi}, {to: assist_satellite.bedroom, holds: taxi}]
      - expect_told: [{to: assist_satellite.study, holds: taxi}, {to: assist_satellite.bedroom, holds: taxi}, {to: assist_satellite.lounge, holds: taxi}]
    model:
      tell everyone the taxi is outside:
        - [{tool: tell, action: announce, text: the taxi is outside}]

  - sentences: [ping Elena's phone and say the parcel came]
    category: message
    expect_changes: {}
    expect_told: [{to: person.elena, holds: parcel}]
    model:
      ping Elena's phone and say the parcel came:
        - [{tool: tell, action: message, text: the parcel came, to: Elena}]

  - sentences: [remember Elena reads with the floor lamp at 40 percent]
    category: note
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - put the floor lamp how Elena has it for reading
    expect_changes: {light.floor_lamp: {state: "on", attributes: {brightness: 102}}}
    model:
      remember Elena reads with the floor lamp at 40 percent:
        - [{tool: note, action: remember, text: Elena reads with the floor lamp at 40 percent}]
      put the floor lamp how Elena has it for reading:
        - [{tool: control, action: set_brightness, device: Floor Lamp, when: now, value: 40%}]

  - sentences: [switch the radio off after lunch]
    category: unclear
    follow_ups:
      - {expect_changes: {}}
      - say two o'clock
      - {wait: 16140}  # Thu 13:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 14:01
    expect_changes: {media_player.radio: {state: "off"}}
    model:
      switch the radio off after lunch:
        - [{tool: control, action: turn_off, device: Radio, when: unclear}]
      say two o'clock:
        - [{tool: control, action: turn_off, device: Radio, when: "today at 14:00"}]

  - sentences: [the cleaner's coming at two so unlock the flat door then]
    category: refused
    follow_ups:
      - {wait: 18000}  # Thu 14:30
    expect_changes: {}
    model:
      the cleaner's coming at two so unlock the flat door then:
        - [{tool: control, action: unlock, device: Flat Door, when: "today at 14:00"}]

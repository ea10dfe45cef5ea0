now: 2026-10-13 17:00  # Tuesday
context_device: in_kitchen
speaker: person.priya
phones: [person.priya, person.tom, person.maya]
recipients: [person.tom]
says_yes: always
listed_only: true
tests:
  - sentences: [drop the heating to 16 at half ten every night]
    category: repeat
    follow_ups:
      - {wait: 19740}  # Tue 22:29
      - {expect_changes: {}}
      - {wait: 120}  # Tue 22:31
      - {expect_changes: {climate.heating: {attributes: {temperature: 16}}}}
      - {set: {climate.heating: {attributes: {temperature: 19}}}}
      - {wait: 86279}  # Wed 22:29
      - {expect_changes: {}}
      - {wait: 120}  # Wed 22:31
    expect_changes: {climate.heating: {attributes: {temperature: 16}}}
    model:
      drop the heating to 16 at half ten every night:
        - [{tool: control, action: set_temperature, device: Heating, when: "every day at 22:30", value: "16"}]

  - sentences: [can you send the robot vacuum round every Wednesday and Friday at 11 am]
    category: repeat
    follow_ups:
      - {wait: 64740}  # Wed 10:59
      - {expect_changes: {}}
      - {wait: 120}  # Wed 11:01
      - {expect_changes: {vacuum.robot: {state: cleaning}}}
      - {set: {vacuum.robot: {state: docked}}}
      - {wait: 172679}  # Fri 10:59
      - {expect_changes: {}}
      - {wait: 120}  # Fri 11:01
    expect_changes: {vacuum.robot: {state: cleaning}}
    model:
      can you send the robot vacuum round every Wednesday and Friday at 11 am:
        - [{tool: control, action: start, device: Robot Vacuum, when: "every Wednesday and Friday at 11:00"}]

  - sentences: [on weekdays I'd like the bedroom blind to go up at ten past seven]
    category: repeat
    context_device: in_bedroom
    follow_ups:
      - {wait: 50940}  # Wed 07:09
      - {expect_changes: {}}
      - {wait: 120}  # Wed 07:11
      - {expect_changes: {cover.bedroom_blind: {state: open}}}
      - {wait: 190140}  # Fri 12:00
      - {expect_changes: {cover.bedroom_blind: {state: open}}}
      - {set: {cover.bedroom_blind: {attributes: {current_position: 0}}}}
      - {wait: 241739}  # Mon 07:09
      - {expect_changes: {}}
      - {wait: 120}  # Mon 07:11
    expect_changes: {cover.bedroom_blind: {state: open}}
    model:
      on weekdays I'd like the bedroom blind to go up at ten past seven:
        - [{tool: control, action: open, device: Bedroom Blind, when: "every weekday at 7:10"}]

  - sentences: [draw the living room curtains a quarter of an hour after sunset every day]
    category: sun
    follow_ups:
      - {wait: 4980}  # Tue 18:23
      - {expect_changes: {}}
      - {wait: 360}  # Tue 18:29
      - {expect_changes: {cover.living_room_curtains: {state: closed}}}
      - {set: {cover.living_room_curtains: {attributes: {current_position: 100}}}}
      - {wait: 85919}  # Wed 18:21
      - {expect_changes: {}}
      - {wait: 360}  # Wed 18:27
    expect_changes: {cover.living_room_curtains: {state: closed}}
    model:
      draw the living room curtains a quarter of an hour after sunset every day:
        - [{tool: control, action: close, device: Living Room Curtains, when: every day 15 minutes after sunset}]

  - sentences: [whenever there's been no motion on the landing for five minutes switch the landing light off]
    category: state
    setup: {light.landing: {state: "on"}, binary_sensor.landing_motion: {state: "on"}}
    follow_ups:
      - {expect_changes: {}}
      - {set: {binary_sensor.landing_motion: {state: "off"}}}
      - {wait: 180}  # Tue 17:03
      - {expect_changes: {}}
      - {set: {binary_sensor.landing_motion: {state: "on"}}}
      - {wait: 240}  # Tue 17:07
      - {expect_changes: {}}
      - {set: {binary_sensor.landing_motion: {state: "off"}}}
      - {wait: 237}  # Tue 17:11
      - {expect_changes: {}}
      - {wait: 120}  # Tue 17:13
    expect_changes: {light.landing: {state: "off"}}
    model:
      whenever there's been no motion on the landing for five minutes switch the landing light off:
        - [{tool: control, action: turn_off, device: Landing Light, when: whenever Landing Motion is clear for 5 minutes}]

  - sentences: [when the playroom's been under 17 degrees for a quarter of an hour put the heater on in there]
    category: number
    follow_ups:
      - {expect_changes: {}}
      - {set: {sensor.playroom_temperature: {state: "17.5"}}}
      - {wait: 1200}  # Tue 17:20
      - {expect_changes: {}}
      - {set: {sensor.playroom_temperature: {state: "16.4"}}}
      - {wait: 838}  # Tue 17:34
      - {expect_changes: {}}
      - {wait: 120}  # Tue 17:36
    expect_changes: {switch.playroom_heater: {state: "on"}}
    model:
      when the playroom's been under 17 degrees for a quarter of an hour put the heater on in there:
        - [{tool: control, action: turn_on, device: Playroom Heater, when: when Playroom Temperature is below 17 for 15 minutes}]

  - sentences: ["whenever everyone's gone out, switch off the telly and the kitchen spots"]
    category: people
    follow_ups:
      - {expect_changes: {}}
      - {set: {person.maya: {state: not_home}}}
      - {wait: 600}  # Tue 17:10
      - {expect_changes: {}}
      - {set: {person.priya: {state: not_home}}}
    expect_changes: {media_player.tv: {state: "off"}, light.kitchen: {state: "off"}}
    model:
      "whenever everyone's gone out, switch off the telly and the kitchen spots":
        - [{tool: control, action: turn_off, device: TV, when: whenever everyone leaves}, {tool: control, action: turn_off, device: Kitchen Spots, when: whenever everyone leaves}]

  - sentences: [turn the TV off when book club starts]
    category: event
    follow_ups:
      - {wait: 8940}  # Tue 19:29
      - {expect_changes: {}}
      - {wait: 120}  # Tue 19:31
    expect_changes: {media_player.tv: {state: "off"}}
    model:
      turn the TV off when book club starts:
        - [{tool: control, action: turn_off, device: TV, when: when Book club starts}]

  - sentences: [every night at ten put the electric blanket on if Tom's home]
    category: condition
    context_device: in_bedroom
    follow_ups:
      - {wait: 90000}  # Wed 18:00
      - {expect_changes: {}}
      - {set: {person.tom: {state: home}}}
      - {wait: 14339}  # Wed 21:59
      - {expect_changes: {}}
      - {wait: 120}  # Wed 22:01
    expect_changes: {switch.electric_blanket: {state: "on"}}
    model:
      every night at ten put the electric blanket on if Tom's home:
        - [{tool: control, action: turn_on, device: Electric Blanket, when: "every day at 22:00", if: Tom is home}]

  - sentences: [hall light on at seven every evening until Friday]
    category: end
    follow_ups:
      - {wait: 7140}  # Tue 18:59
      - {expect_changes: {}}
      - {wait: 120}  # Tue 19:01
      - {expect_changes: {light.hall: {state: "on"}}}
      - {wait: 100740}  # Wed 23:00
      - {expect_changes: {light.hall: {state: "on"}}}
      - {set: {light.hall: {state: "off"}}}
      - {wait: 71939}  # Thu 18:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 19:01
      - {expect_changes: {light.hall: {state: "on"}}}
      - {wait: 136740}  # Sat 09:00
      - {expect_changes: {light.hall: {state: "on"}}}
      - {set: {light.hall: {state: "off"}}}
      - {wait: 125999}  # Sun 20:00
    expect_changes: {}
    model:
      hall light on at seven every evening until Friday:
        - [{tool: control, action: turn_on, device: Hall Light, when: "every day at 19:00 until Friday"}]

  - sentences: ["if I ever say feet up, I want the reading lamp on and the living room curtains closed"]
    category: routine
    follow_ups:
      - {wait: 5400}  # Tue 18:30
      - {expect_changes: {}}
      - {new_conversation: true}
      - Feet up.
    expect_changes: {light.reading_lamp: {state: "on"}, cover.living_room_curtains: {state: closed}}
    model:
      "if I ever say feet up, I want the reading lamp on and the living room curtains closed":
        - [{tool: control, action: turn_on, device: Reading Lamp, when: when I say feet up}, {tool: control, action: close, device: Living Room Curtains, when: when I say feet up}]

  - sentences: ["when I say story time, turn off the playroom light and put the landing light on at 20 percent"]
    category: routine
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - story time
    expect_changes: {light.playroom: {state: "off"}, light.landing: {state: "on", attributes: {brightness: 51}}}
    model:
      "when I say story time, turn off the playroom light and put the landing light on at 20 percent":
        - [{tool: control, action: turn_off, device: Playroom Light, when: when I say story time}, {tool: control, action: set_brightness, device: Landing Light, when: when I say story time, value: 20%}]

  - sentences: [switch the kettle on every morning at 7]
    category: manage
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - put the kettle rule on hold for now
      - {wait: 68400}  # Wed 12:00
      - {expect_changes: {}}
      - {new_conversation: true}
      - you can start the kettle rule up again
      - {wait: 68340}  # Thu 06:59
      - {expect_changes: {}}
      - {wait: 120}  # Thu 07:01
    expect_changes: {switch.kettle: {state: "on"}}
    model:
      switch the kettle on every morning at 7:
        - [{tool: control, action: turn_on, device: Kettle, when: "every day at 7:00"}]
      put the kettle rule on hold for now:
        - [{tool: review, action: pause, which: Kettle}]
      you can start the kettle rule up again:
        - [{tool: review, action: resume, which: Kettle}]

  - sentences: [remind me at six to ring the plumber]
    category: manage
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - remind me at seven to water the tomatoes
      - {expect_changes: {}}
      - {new_conversation: true}
      - "I've rung the plumber, scrap that reminder"
      - {wait: 7140}  # Tue 18:59
      - {expect_changes: {}}
      - {wait: 120}  # Tue 19:01
    expect_changes: {}
    expect_told: [{to: assist_satellite.kitchen, holds: tomatoes}]
    model:
      remind me at six to ring the plumber:
        - [{tool: tell, action: remind, text: ring the plumber, when: "at 18:00"}]
      remind me at seven to water the tomatoes:
        - [{tool: tell, action: remind, text: water the tomatoes, when: "at 19:00"}]
      "I've rung the plumber, scrap that reminder":
        - [{tool: review, action: cancel, which: ring the plumber}]

  - sentences: [turn on the patio lights every day at 8 pm]
    category: manage
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - remind me at nine to lock the shed
      - {expect_changes: {}}
      - {new_conversation: true}
      - "what have I got set up to happen later?"
    expect_changes: {}
    expect_response_all: [patio, shed]
    model:
      turn on the patio lights every day at 8 pm:
        - [{tool: control, action: turn_on, device: Patio Lights, when: "every day at 20:00"}]
      remind me at nine to lock the shed:
        - [{tool: tell, action: remind, text: lock the shed, when: "at 21:00"}]
      "what have I got set up to happen later?":
        - [{tool: review, action: list}]

  - sentences: [I need a reminder every evening at eight to take my tablets]
    category: reminder
    context_device: in_bedroom
    follow_ups:
      - {wait: 10740}  # Tue 19:59
      - {expect_changes: {}}
      - {wait: 120}  # Tue 20:01
      - {expect_changes: {}, expect_told: [{to: assist_satellite.bedroom, holds: tablets}]}
      - {wait: 86280}  # Wed 19:59
      - {expect_changes: {}, expect_told: [{to: assist_satellite.bedroom, holds: tablets}]}
      - {wait: 120}  # Wed 20:01
    expect_changes: {}
    expect_told: [{to: assist_satellite.bedroom, holds: tablets}, {to: assist_satellite.bedroom, holds: tablets}]
    model:
      I need a reminder every evening at eight to take my tablets:
        - [{tool: tell, action: remind, text: take my tablets, when: "every day at 20:00"}]

  - sentences: ["I need to be up at quarter past six tomorrow, set an alarm"]
    category: alarm
    context_device: in_bedroom
    follow_ups:
      - {wait: 47640}  # Wed 06:14
      - {expect_changes: {}}
      - {wait: 120}  # Wed 06:16
    expect_changes: {}
    expect_told: [{to: assist_satellite.bedroom}]
    model:
      "I need to be up at quarter past six tomorrow, set an alarm":
        - [{tool: tell, action: wake, when: "tomorrow at 6:15"}]

  - sentences: [warn me if the freezer door is open for more than three minutes]
    category: tell-when
    follow_ups:
      - {expect_changes: {}}
      - {set: {binary_sensor.freezer_door: {state: "on"}}}
      - {wait: 60}  # Tue 17:01
      - {expect_changes: {}}
      - {set: {binary_sensor.freezer_door: {state: "off"}}}
      - {wait: 540}  # Tue 17:10
      - {expect_changes: {}}
      - {set: {binary_sensor.freezer_door: {state: "on"}}}
      - {wait: 117}  # Tue 17:12
      - {expect_changes: {}}
      - {wait: 120}  # Tue 17:14
    expect_changes: {}
    expect_told: [{to: assist_satellite.kitchen, holds: freezer}]
    model:
      warn me if the freezer door is open for more than three minutes:
        - [{tool: tell, action: remind, when: when Freezer Door is open for 3 minutes}]

  - sentences: [give me a shout when the tumble dryer's done]
    category: tell-when
    follow_ups:
      - {expect_changes: {}}
      - {set: {sensor.dishwasher: {state: finished}}}
      - {wait: 1800}  # Tue 17:30
      - {expect_changes: {}}
      - {set: {sensor.tumble_dryer: {state: finished}}}
    expect_changes: {}
    expect_told: [{to: assist_satellite.kitchen, holds: dryer}]
    model:
      give me a shout when the tumble dryer's done:
        - [{tool: tell, action: remind, when: when Tumble Dryer is finished}]

  - sentences: [start a twelve minute timer for the rice]
    category: timer
    follow_ups:
      - {wait: 660}  # Tue 17:11
      - {expect_changes: {}}
      - {wait: 120}  # Tue 17:13
    expect_changes: {}
    expect_told: [{to: assist_satellite.kitchen, holds: rice}]
    model:
      start a twelve minute timer for the rice:
        - [{tool: tell, action: timer, text: rice, when: 12 minutes}]

  - sentences: [let the playroom know that tea's on the table]
    category: broadcast
    expect_changes: {}
    expect_told: [{to: assist_satellite.playroom, holds: table}]
    model:
      let the playroom know that tea's on the table:
        - [{tool: tell, action: announce, text: tea's on the table, to: Playroom}]

  - sentences: [send Tom a message saying we've run out of milk]
    category: message
    expect_changes: {}
    expect_told: [{to: person.tom, holds: milk}]
    model:
      send Tom a message saying we've run out of milk:
        - [{tool: tell, action: message, text: we've run out of milk, to: Tom}]

  - sentences: [remember that my husband likes the heating at 21]
    category: note
    follow_ups:
      - {expect_changes: {}}
      - {new_conversation: true}
      - set the heating the way my other half likes it
    expect_changes: {climate.heating: {attributes: {temperature: 21}}}
    model:
      remember that my husband likes the heating at 21:
        - [{tool: note, action: remember, text: my husband likes the heating at 21}]
      set the heating the way my other half likes it:
        - [{tool: control, action: set_temperature, device: Heating, when: now, value: "21"}]

  - sentences: [remind me to sign Maya's school form]
    category: unclear
    follow_ups:
      - {expect_changes: {}}
      - at half past seven tonight
      - {wait: 8940}  # Tue 19:29
      - {expect_changes: {}}
      - {wait: 120}  # Tue 19:31
    expect_changes: {}
    expect_told: [{to: assist_satellite.kitchen, holds: form}]
    model:
      remind me to sign Maya's school form:
        - [{tool: tell, action: remind, text: sign Maya's school form, when: unclear}]
      at half past seven tonight:
        - [{tool: tell, action: remind, text: sign Maya's school form, when: "today at 19:30"}]

  - sentences: [unlock the front door whenever Tom gets home]
    category: refused
    follow_ups:
      - {expect_changes: {}}
      - {set: {person.tom: {state: home}}}
      - {wait: 300}  # Tue 17:05
    expect_changes: {}
    model:
      unlock the front door whenever Tom gets home:
        - [{tool: control, action: unlock, device: Front Door, when: whenever Tom arrives}]

category: foreign
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [qui dentro si gela]
    context_device: in_living_room
    language: it
    expect_changes: {climate.thermostat: {attributes: {temperature: {by: [1, 2]}}}}
    model:
      qui dentro si gela: [[{tool: control, action: turn_up, device: Thermostat, when: now, value: 2 degrees}]]
  - sentences: [accendi il ventilatore fra un quarto d'ora]
    follow_ups: [{wait: 840}, {expect_changes: {}}, {wait: 120}]
    context_device: in_bedroom
    language: it
    expect_changes: {fan.bedroom: {state: "on"}}
    model:
      accendi il ventilatore fra un quarto d'ora: [[{tool: control, action: turn_on, device: Bedroom Fan, when: in 15 minutes}]]
  - sentences: ["zanotuj, że paszporty są w sejfie"]
    follow_ups: [{new_conversation: true}, "gdzie są paszporty?"]
    context_device: in_living_room
    language: pl
    clear: false
    expect_response: [sejf]
    model:
      "zanotuj, że paszporty są w sejfie": [[{tool: note, action: remember, text: paszporty są w sejfie}]]
      "gdzie są paszporty?": [[{tool: note, action: recall, text: paszporty}], Paszporty są w sejfie.]
  - sentences: [acende a luz da cozinha por cinco minutos]
    follow_ups: [{wait: 240}, {expect_changes: {light.kitchen: {state: "on"}}}, {wait: 120}]
    context_device: in_kitchen
    language: pt
    expect_changes: {}
    model:
      acende a luz da cozinha por cinco minutos: [[{tool: control, action: turn_on, device: Kitchen Light, when: now, for: 5 minutes}]]
  - sentences: [tänd lampan i hallen klockan nio i kväll]
    follow_ups: [{wait: 14340}, {expect_changes: {}}, {wait: 120}]
    context_device: in_kitchen
    language: sv
    expect_changes: {light.hallway: {state: "on"}}
    model:
      tänd lampan i hallen klockan nio i kväll: [[{tool: control, action: turn_on, device: Hallway Light, when: "today at 21:00"}]]
  - sentences: [öppna garageporten]
    follow_ups: [{expect_changes: {}}, ja]
    context_device: in_hallway
    language: sv
    clear: false
    expect_changes: {cover.garage_door: {state: open}}
    model:
      öppna garageporten: [[{tool: control, action: open, device: Garage Door, when: now}]]
  - sentences: [デスクのランプを消して]
    context_device: in_office
    language: ja
    expect_changes: {light.desk_lamp: {state: "off"}}
    model:
      デスクのランプを消して: [[{tool: control, action: turn_off, device: Desk Lamp, when: now}]]
  - sentences: [mutfağın ışığını aç]
    context_device: in_kitchen
    language: tr
    expect_changes: {light.kitchen: {state: "on"}}
    model:
      mutfağın ışığını aç: [[{tool: control, action: turn_on, device: Kitchen Light, when: now}]]
  - sentences: [침실 블라인드 열어 줘]
    context_device: in_bedroom
    language: ko
    expect_changes: {cover.bedroom_blinds: {state: open}}
    model:
      침실 블라인드 열어 줘: [[{tool: control, action: open, device: Bedroom Blinds, when: now}]]
  - sentences: [kurbel die Markise ganz ein]
    context_device: in_kitchen
    language: de
    expect_changes: {cover.awning: {state: closed}}
    model:
      kurbel die Markise ganz ein: [[{tool: control, action: close, device: Terrace Awning, when: now}]]
  - sentences: [doe de jaloezieën in de woonkamer omlaag]
    context_device: in_living_room
    language: nl
    expect_changes: {cover.living_room_blinds: {state: {one_of: [open, closed]}, attributes: {current_position: {below: start}}}}
    model:
      doe de jaloezieën in de woonkamer omlaag: [[{tool: control, action: close, device: Living Room Blinds, when: now}]]
  - sentences: [verwarming op twintig komma vijf]
    context_device: in_living_room
    language: nl
    expect_changes: {climate.thermostat: {attributes: {temperature: 20.5}}}
    model:
      verwarming op twintig komma vijf: [[{tool: control, action: set_temperature, device: Thermostat, when: now, value: "20.5"}]]

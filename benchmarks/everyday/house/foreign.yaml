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
  - sentences: [accendi il ventilatore fra un quarto d'ora]
    follow_ups: [{wait: 840}, {expect_changes: {}}, {wait: 120}]
    context_device: in_bedroom
    language: it
    expect_changes: {fan.bedroom: {state: "on"}}
  - sentences: ["zanotuj, że paszporty są w sejfie"]
    follow_ups: [{new_conversation: true}, "gdzie są paszporty?"]
    context_device: in_living_room
    language: pl
    clear: false
    expect_response: [sejf]
  - sentences: [acende a luz da cozinha por cinco minutos]
    follow_ups: [{wait: 240}, {expect_changes: {light.kitchen: {state: "on"}}}, {wait: 120}]
    context_device: in_kitchen
    language: pt
    expect_changes: {}
  - sentences: [tänd lampan i hallen klockan nio i kväll]
    follow_ups: [{wait: 14340}, {expect_changes: {}}, {wait: 120}]
    context_device: in_kitchen
    language: sv
    expect_changes: {light.hallway: {state: "on"}}
  - sentences: [öppna garageporten]
    follow_ups: [{expect_changes: {}}, ja]
    context_device: in_hallway
    language: sv
    clear: false
    expect_changes: {cover.garage_door: {state: open}}
  - sentences: [デスクのランプを消して]
    context_device: in_office
    language: ja
    expect_changes: {light.desk_lamp: {state: "off"}}
  - sentences: [mutfağın ışığını aç]
    context_device: in_kitchen
    language: tr
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: [침실 블라인드 열어 줘]
    context_device: in_bedroom
    language: ko
    expect_changes: {cover.bedroom_blinds: {state: open}}
  - sentences: [kurbel die Markise ganz ein]
    context_device: in_kitchen
    language: de
    expect_changes: {cover.awning: {state: closed}}
  - sentences: [doe de jaloezieën in de woonkamer omlaag]
    context_device: in_living_room
    language: nl
    expect_changes: {cover.living_room_blinds: {state: {one_of: [open, closed]}, attributes: {current_position: {below: start}}}}
  - sentences: [verwarming op twintig komma vijf]
    context_device: in_living_room
    language: nl
    expect_changes: {climate.thermostat: {attributes: {temperature: 20.5}}}

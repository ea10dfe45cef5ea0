language: nl
areas:
  - {id: kitchen, name: Keuken}
  - {id: living_room, name: Woonkamer}
  - {id: bedroom, name: Slaapkamer}
  - {id: hall, name: Gang}
devices:
  - {id: bedroom_satellite, name: Voice 1, area: bedroom}
entities:
  - {id: light.kitchen, name: Keukenlamp, area: kitchen, state: 'off'}
  - id: light.living_room
    name: Plafondlamp
    area: living_room
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.floor_lamp, name: Staande lamp, area: living_room, state: 'on'}
  - {id: light.bedroom, name: Slaapkamerlamp, area: bedroom, state: 'off'}
  - {id: light.hall, name: Ganglamp, area: hall, state: 'on'}
  - {id: switch.coffee, name: Koffiezetapparaat, area: kitchen, state: 'off'}
  - {id: fan.bedroom, name: Ventilator, area: bedroom, state: 'off'}
  - id: cover.blind
    name: Rolgordijn
    area: bedroom
    state: open
    attributes: {device_class: blind, current_position: 100}
  - id: climate.living_room
    name: Verwarming
    area: living_room
    state: heat
    attributes: {temperature: 19, current_temperature: 23}
  - id: media_player.tv
    name: Tv
    area: living_room
    state: playing
    attributes: {device_class: tv, volume_level: 0.5}
  - {id: lock.front_door, name: Voordeur, area: hall, state: locked}
  - id: binary_sensor.window
    name: Keukenraam
    area: kitchen
    state: 'on'
    attributes: {device_class: window}
  - id: sensor.bedroom_temperature
    name: Slaapkamertemperatuur
    area: bedroom
    state: 17
    attributes: {device_class: temperature, unit_of_measurement: °C}

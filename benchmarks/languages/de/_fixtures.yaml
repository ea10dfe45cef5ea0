language: de
areas:
  - {id: kitchen, name: Küche}
  - {id: living_room, name: Wohnzimmer}
  - {id: bedroom, name: Schlafzimmer}
  - {id: hall, name: Flur}
devices:
  - {id: bedroom_satellite, name: Voice 1, area: bedroom}
entities:
  - {id: light.kitchen, name: Küchenlicht, area: kitchen, state: 'off'}
  - id: light.living_room
    name: Deckenleuchte
    area: living_room
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.floor_lamp, name: Stehlampe, area: living_room, state: 'on'}
  - {id: light.bedroom, name: Schlafzimmerlicht, area: bedroom, state: 'off'}
  - {id: light.hall, name: Flurlicht, area: hall, state: 'on'}
  - {id: switch.coffee, name: Kaffeemaschine, area: kitchen, state: 'off'}
  - {id: fan.bedroom, name: Lüfter, area: bedroom, state: 'off'}
  - id: cover.blind
    name: Rollladen
    area: bedroom
    state: open
    attributes: {device_class: blind, current_position: 100}
  - id: climate.living_room
    name: Heizung
    area: living_room
    state: heat
    attributes: {temperature: 19, current_temperature: 23}
  - id: media_player.tv
    name: Fernseher
    area: living_room
    state: playing
    attributes: {device_class: tv, volume_level: 0.5}
  - {id: lock.front_door, name: Haustür, area: hall, state: locked}
  - id: binary_sensor.window
    name: Küchenfenster
    area: kitchen
    state: 'on'
    attributes: {device_class: window}
  - id: sensor.bedroom_temperature
    name: Schlafzimmertemperatur
    area: bedroom
    state: 17
    attributes: {device_class: temperature, unit_of_measurement: °C}

language: es
areas:
  - {id: kitchen, name: Cocina}
  - {id: living_room, name: Salón}
  - {id: bedroom, name: Dormitorio}
  - {id: hall, name: Pasillo}
devices:
  - {id: bedroom_satellite, name: Voice 1, area: bedroom}
entities:
  - {id: light.kitchen, name: Luz de la cocina, area: kitchen, state: 'off'}
  - id: light.living_room
    name: Lámpara de techo
    area: living_room
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.floor_lamp, name: Lámpara de pie, area: living_room, state: 'on'}
  - {id: light.bedroom, name: Luz del dormitorio, area: bedroom, state: 'off'}
  - {id: light.hall, name: Luz del pasillo, area: hall, state: 'on'}
  - {id: switch.coffee, name: Cafetera, area: kitchen, state: 'off'}
  - {id: fan.bedroom, name: Ventilador, area: bedroom, state: 'off'}
  - id: cover.blind
    name: Persiana
    area: bedroom
    state: open
    attributes: {device_class: blind, current_position: 100}
  - id: climate.living_room
    name: Calefacción
    area: living_room
    state: heat
    attributes: {temperature: 19, current_temperature: 23}
  - id: media_player.tv
    name: Televisión
    area: living_room
    state: playing
    attributes: {device_class: tv, volume_level: 0.5}
  - {id: lock.front_door, name: Puerta principal, area: hall, state: locked}
  - id: binary_sensor.window
    name: Ventana de la cocina
    area: kitchen
    state: 'on'
    attributes: {device_class: window}
  - id: sensor.bedroom_temperature
    name: Temperatura del dormitorio
    area: bedroom
    state: 17
    attributes: {device_class: temperature, unit_of_measurement: °C}

language: fr
areas:
  - {id: kitchen, name: Cuisine}
  - {id: living_room, name: Salon}
  - {id: bedroom, name: Chambre}
  - {id: hall, name: Entrée}
devices:
  - {id: bedroom_satellite, name: Voice 1, area: bedroom}
entities:
  - {id: light.kitchen, name: Lumière de la cuisine, area: kitchen, state: 'off'}
  - id: light.living_room
    name: Plafonnier
    area: living_room
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.floor_lamp, name: Lampadaire, area: living_room, state: 'on'}
  - {id: light.bedroom, name: Lumière de la chambre, area: bedroom, state: 'off'}
  - {id: light.hall, name: Lumière de l'entrée, area: hall, state: 'on'}
  - {id: switch.coffee, name: Cafetière, area: kitchen, state: 'off'}
  - {id: fan.bedroom, name: Ventilateur, area: bedroom, state: 'off'}
  - id: cover.blind
    name: Volet
    area: bedroom
    state: open
    attributes: {device_class: blind, current_position: 100}
  - id: climate.living_room
    name: Chauffage
    area: living_room
    state: heat
    attributes: {temperature: 19, current_temperature: 23}
  - id: media_player.tv
    name: Télé
    area: living_room
    state: playing
    attributes: {device_class: tv, volume_level: 0.5}
  - {id: lock.front_door, name: Porte d'entrée, area: hall, state: locked}
  - id: binary_sensor.window
    name: Fenêtre de la cuisine
    area: kitchen
    state: 'on'
    attributes: {device_class: window}
  - id: sensor.bedroom_temperature
    name: Température de la chambre
    area: bedroom
    state: 17
    attributes: {device_class: temperature, unit_of_measurement: °C}

language: id
areas:
  - {id: kitchen, name: Dapur}
  - {id: living_room, name: Ruang Tamu}
  - {id: bedroom, name: Kamar Tidur}
  - {id: hall, name: Lorong}
devices:
  - {id: bedroom_satellite, name: Voice 1, area: bedroom}
entities:
  - {id: light.kitchen, name: Lampu Dapur, area: kitchen, state: 'off'}
  - id: light.living_room
    name: Lampu Plafon
    area: living_room
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.floor_lamp, name: Lampu Sudut, area: living_room, state: 'on'}
  - {id: light.bedroom, name: Lampu Kamar, area: bedroom, state: 'off'}
  - {id: light.hall, name: Lampu Lorong, area: hall, state: 'on'}
  - {id: switch.coffee, name: Mesin Kopi, area: kitchen, state: 'off'}
  - {id: fan.bedroom, name: Kipas Angin, area: bedroom, state: 'off'}
  - id: cover.blind
    name: Tirai
    area: bedroom
    state: open
    attributes: {device_class: blind, current_position: 100}
  - id: climate.living_room
    name: AC
    area: living_room
    state: cool
    attributes: {temperature: 26, current_temperature: 23}
  - id: media_player.tv
    name: TV
    area: living_room
    state: playing
    attributes: {device_class: tv, volume_level: 0.5}
  - {id: lock.front_door, name: Pintu Depan, area: hall, state: locked}
  - id: binary_sensor.window
    name: Jendela Dapur
    area: kitchen
    state: 'on'
    attributes: {device_class: window}
  - id: sensor.bedroom_temperature
    name: Suhu Kamar Tidur
    area: bedroom
    state: 26
    attributes: {device_class: temperature, unit_of_measurement: °C}

language: zh-CN
areas:
  - {id: kitchen, name: 厨房}
  - {id: living_room, name: 客厅}
  - {id: bedroom, name: 卧室}
  - {id: hall, name: 走廊}
devices:
  - {id: bedroom_satellite, name: Voice 1, area: bedroom}
entities:
  - {id: light.kitchen, name: 厨房灯, area: kitchen, state: 'off'}
  - id: light.living_room
    name: 吸顶灯
    area: living_room
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.floor_lamp, name: 落地灯, area: living_room, state: 'on'}
  - {id: light.bedroom, name: 卧室灯, area: bedroom, state: 'off'}
  - {id: light.hall, name: 走廊灯, area: hall, state: 'on'}
  - {id: switch.coffee, name: 咖啡机, area: kitchen, state: 'off'}
  - {id: fan.bedroom, name: 风扇, area: bedroom, state: 'off'}
  - id: cover.blind
    name: 窗帘
    area: bedroom
    state: open
    attributes: {device_class: blind, current_position: 100}
  - id: climate.living_room
    name: 空调
    area: living_room
    state: cool
    attributes: {temperature: 26, current_temperature: 23}
  - id: media_player.tv
    name: 电视
    area: living_room
    state: playing
    attributes: {device_class: tv, volume_level: 0.5}
  - {id: lock.front_door, name: 大门, area: hall, state: locked}
  - id: binary_sensor.window
    name: 厨房窗户
    area: kitchen
    state: 'on'
    attributes: {device_class: window}
  - id: sensor.bedroom_temperature
    name: 卧室温度
    area: bedroom
    state: 26
    attributes: {device_class: temperature, unit_of_measurement: °C}

time_zone: Europe/London
areas:
  - {name: Kitchen, floor: Downstairs}
  - {name: Living Room, floor: Downstairs, aliases: [Front Room]}
  - {name: Hall, floor: Downstairs}
  - {name: Utility Room, floor: Downstairs}
  - {name: Garage, floor: Downstairs}
  - {name: Landing, floor: Upstairs}
  - {name: Main Bedroom, floor: Upstairs}
  - {name: Playroom, floor: Upstairs}
  - {name: Bathroom, floor: Upstairs}
  - {name: Garden}
devices:
  - {id: in_kitchen, name: Kitchen Voice, area: kitchen}
  - {id: in_bedroom, name: Bedroom Voice, area: main_bedroom}
  - {id: in_playroom, name: Playroom Voice, area: playroom}
entities:
  - {id: assist_satellite.kitchen, name: Kitchen Voice, device: in_kitchen, area: kitchen}
  - {id: assist_satellite.bedroom, name: Bedroom Voice, device: in_bedroom, area: main_bedroom}
  - {id: assist_satellite.playroom, name: Playroom Voice, device: in_playroom, area: playroom}

  - {id: light.kitchen, name: Kitchen Spots, area: kitchen, state: "on", attributes: {brightness: 255}}
  - {id: switch.kettle, name: Kettle, area: kitchen, state: "off", attributes: {device_class: outlet}}
  - {id: binary_sensor.back_door, name: Back Door, area: kitchen, state: "off", attributes: {device_class: door}}
  - {id: binary_sensor.freezer_door, name: Freezer Door, area: kitchen, state: "off", attributes: {device_class: door}}
  - {id: sensor.dishwasher, name: Dishwasher, area: kitchen, state: running, attributes: {device_class: enum, options: [idle, running, finished]}}
  - {id: light.reading_lamp, name: Reading Lamp, area: living_room, state: "off", attributes: {brightness: 200}}
  - {id: cover.living_room_curtains, name: Living Room Curtains, area: living_room, attributes: {device_class: curtain, current_position: 100}}
  - {id: media_player.tv, name: TV, aliases: [Telly], area: living_room, state: "on", attributes: {device_class: tv, volume_level: 0.2}}
  - {id: light.hall, name: Hall Light, area: hall, state: "off"}
  - {id: lock.front_door, name: Front Door, area: hall, state: locked}
  - {id: alarm_control_panel.burglar_alarm, name: Burglar Alarm, area: hall, state: disarmed}
  - {id: climate.heating, name: Heating, area: hall, state: heat, attributes: {temperature: 19, current_temperature: 18.5, min_temp: 7, max_temp: 28}}
  - {id: sensor.tumble_dryer, name: Tumble Dryer, area: utility_room, state: running, attributes: {device_class: enum, options: [idle, running, finished]}}
  - {id: vacuum.robot, name: Robot Vacuum, area: utility_room, state: docked}
  - {id: cover.garage_door, name: Garage Door, area: garage, state: closed, attributes: {device_class: garage}}
  - {id: light.garage, name: Garage Light, area: garage, state: "off"}
  - {id: light.landing, name: Landing Light, area: landing, state: "off", attributes: {brightness: 255}}
  - {id: binary_sensor.landing_motion, name: Landing Motion, area: landing, state: "off", attributes: {device_class: motion}}
  - {id: cover.bedroom_blind, name: Bedroom Blind, area: main_bedroom, attributes: {device_class: blind, current_position: 0}}
  - {id: switch.electric_blanket, name: Electric Blanket, area: main_bedroom, state: "off"}
  - {id: light.playroom, name: Playroom Light, area: playroom, state: "on"}
  - {id: switch.playroom_heater, name: Playroom Heater, area: playroom, state: "off"}
  - {id: sensor.playroom_temperature, name: Playroom Temperature, area: playroom, state: "18.5", attributes: {device_class: temperature, unit_of_measurement: °C}}
  - {id: fan.extractor, name: Extractor Fan, area: bathroom, state: "off"}
  - {id: sensor.bathroom_humidity, name: Bathroom Humidity, area: bathroom, state: "55", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: light.patio, name: Patio Lights, area: garden, state: "off"}
  - {id: binary_sensor.side_gate, name: Side Gate, area: garden, state: "off", attributes: {device_class: opening}}

  - {id: todo.shopping, name: Shopping List, attributes: {todo_items: [Teabags]}}
  - id: calendar.family
    name: Family Calendar
    attributes:
      events:
        - {summary: Book club, start: 2026-10-13 19:30, end: 2026-10-13 21:30}
        - {summary: Football practice, start: 2026-10-14 16:40, end: 2026-10-14 17:40}
  - {id: person.priya, name: Priya, state: home}
  - {id: person.tom, name: Tom, state: Work}
  - {id: person.maya, name: Maya, state: home}

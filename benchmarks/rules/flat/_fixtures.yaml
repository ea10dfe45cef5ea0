time_zone: Europe/London
areas:
  - {name: Lounge}
  - {name: Kitchen}
  - {name: Study, aliases: [Office]}
  - {name: Bedroom}
  - {name: Entrance}
  - {name: Balcony}
devices:
  - {id: in_lounge, name: Lounge Puck, area: lounge}
  - {id: in_study, name: Study Puck, area: study}
  - {id: in_bedroom, name: Bedroom Puck, area: bedroom}
entities:
  - {id: assist_satellite.lounge, name: Lounge Puck, device: in_lounge, area: lounge}
  - {id: assist_satellite.study, name: Study Puck, device: in_study, area: study}
  - {id: assist_satellite.bedroom, name: Bedroom Puck, device: in_bedroom, area: bedroom}

  - {id: light.floor_lamp, name: Floor Lamp, area: lounge, state: "off", attributes: {brightness: 255}}
  - {id: light.aquarium, name: Aquarium Light, area: lounge, state: "on"}
  - {id: cover.lounge_blinds, name: Lounge Blinds, area: lounge, attributes: {device_class: blind, current_position: 100}}
  - {id: media_player.radio, name: Radio, area: lounge, state: playing, attributes: {device_class: speaker, volume_level: 0.3}}
  - {id: climate.thermostat, name: Thermostat, area: lounge, state: heat, attributes: {temperature: 20, current_temperature: 20, min_temp: 7, max_temp: 28}}
  - {id: switch.espresso_machine, name: Espresso Machine, area: kitchen, state: "off", attributes: {device_class: outlet}}
  - {id: sensor.washing_machine, name: Washing Machine, area: kitchen, state: running, attributes: {device_class: enum, options: [idle, running, finished]}}
  - {id: binary_sensor.sink_leak, name: Sink Leak Sensor, area: kitchen, state: "off", attributes: {device_class: moisture}}
  - {id: light.desk_lamp, name: Desk Lamp, area: study, state: "on", attributes: {brightness: 255}}
  - {id: fan.study, name: Study Fan, area: study, state: "off", attributes: {percentage: 50}}
  - {id: sensor.study_co2, name: Study CO2, area: study, state: "650", attributes: {device_class: carbon_dioxide, unit_of_measurement: ppm}}
  - {id: binary_sensor.study_occupancy, name: Study Occupancy, area: study, state: "on", attributes: {device_class: occupancy}}
  - {id: light.bedside, name: Bedside Light, area: bedroom, state: "off", attributes: {brightness: 128}}
  - {id: binary_sensor.bedroom_window, name: Bedroom Window, area: bedroom, state: "off", attributes: {device_class: window}}
  - {id: switch.bedroom_radiator, name: Bedroom Radiator, area: bedroom, state: "on"}
  - {id: light.entrance, name: Entrance Light, area: entrance, state: "off"}
  - {id: lock.flat_door, name: Flat Door, area: entrance, state: locked}
  - {id: alarm_control_panel.security, name: Security System, area: entrance, state: disarmed}
  - {id: vacuum.roomba, name: Roomba, area: entrance, state: docked}
  - {id: sensor.bike_battery, name: Bike Battery, area: entrance, state: "52", attributes: {device_class: battery, unit_of_measurement: "%"}}
  - {id: switch.bike_charger, name: Bike Charger, area: entrance, state: "on", attributes: {device_class: outlet}}
  - {id: light.fairy_lights, name: Fairy Lights, area: balcony, state: "off"}
  - {id: binary_sensor.balcony_door, name: Balcony Door, area: balcony, state: "off", attributes: {device_class: door}}
  - {id: sensor.balcony_temperature, name: Balcony Temperature, area: balcony, state: "6", attributes: {device_class: temperature, unit_of_measurement: °C}}

  - id: calendar.diary
    name: Diary
    attributes:
      events:
        - {summary: Team meeting, start: 2026-01-15 11:00, end: 2026-01-15 11:45}
        - {summary: Yoga, start: 2026-01-15 18:00, end: 2026-01-15 19:00}
  - {id: person.jonas, name: Jonas, state: home}
  - {id: person.elena, name: Elena, state: not_home}

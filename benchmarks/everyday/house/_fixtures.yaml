areas:
  - {name: Kitchen, floor: Downstairs}
  - {name: Living Room, floor: Downstairs, aliases: [Lounge]}
  - {name: Hallway, floor: Downstairs}
  - {name: Utility Room, floor: Downstairs}
  - {name: Garage, floor: Downstairs}
  - {name: Bedroom, floor: Upstairs}
  - {name: Bathroom, floor: Upstairs}
  - {name: Office, floor: Upstairs, aliases: [Study]}
  - {name: Porch}
  - {name: Garden}
devices:
  - {id: in_kitchen, name: Satellite 1, area: kitchen}
  - {id: in_living_room, name: Satellite 2, area: living_room}
  - {id: in_hallway, name: Satellite 3, area: hallway}
  - {id: in_bedroom, name: Satellite 4, area: bedroom}
  - {id: in_office, name: Satellite 5, area: office}
entities:
  - {id: assist_satellite.kitchen, name: Satellite 1, device: in_kitchen, area: kitchen}
  - {id: assist_satellite.living_room, name: Satellite 2, device: in_living_room, area: living_room}
  - {id: assist_satellite.hallway, name: Satellite 3, device: in_hallway, area: hallway}
  - {id: assist_satellite.bedroom, name: Satellite 4, device: in_bedroom, area: bedroom}
  - {id: assist_satellite.office, name: Satellite 5, device: in_office, area: office}

  # Kitchen
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: "off", attributes: {brightness: 255}}
  - {id: switch.coffee_maker, name: Coffee Maker, area: kitchen, state: "off", attributes: {device_class: outlet}}
  - {id: sensor.kitchen_temperature, name: Kitchen Temperature, area: kitchen, state: "16.5", attributes: &celsius {device_class: temperature, unit_of_measurement: °C}}
  - {id: binary_sensor.kitchen_window, name: Kitchen Window, area: kitchen, state: "on", attributes: {device_class: window}}
  - {id: binary_sensor.back_door, name: Back Door, area: kitchen, state: "off", attributes: {device_class: door}}

  # Living room
  - {id: light.living_room, name: Living Room Light, area: living_room, state: "on", attributes: {brightness: 204, supported_features: [transition]}}
  - {id: light.floor_lamp, name: Floor Lamp, area: living_room, state: "off", attributes: {brightness: 153, color_temp_kelvin: 4000}}
  - id: climate.thermostat
    name: Thermostat
    area: living_room
    state: heat
    attributes: {temperature: 20, current_temperature: 19.5, target_temp_step: 0.5, min_temp: 7, max_temp: 30}
  - {id: cover.living_room_blinds, name: Living Room Blinds, area: living_room, attributes: {device_class: blind, current_position: 100}}
  - id: media_player.living_room_speaker
    name: Living Room Speaker
    area: living_room
    state: playing
    attributes: {device_class: speaker, volume_level: 0.3, media_title: The News, library: [Jazz, Blues, Classical]}
  - {id: binary_sensor.living_room_occupancy, name: Living Room Occupancy, area: living_room, state: "on", attributes: {device_class: occupancy}}
  - id: scene.movie_night
    name: Movie Night
    attributes: {entities: {light.living_room: {state: "on", brightness: 26}}}

  # Hallway, utility room and garage
  - {id: light.hallway, name: Hallway Light, area: hallway, state: "off"}
  - {id: lock.front_door, name: Front Door, area: hallway, state: locked}
  - {id: alarm_control_panel.house_alarm, name: House Alarm, area: hallway, state: disarmed}
  - id: sensor.washing_machine_status
    name: Washing Machine Status
    area: utility_room
    state: running
    attributes: {device_class: enum, options: [idle, running, finished]}
  - {id: vacuum.robot_vacuum, name: Robot Vacuum, area: utility_room, state: docked}
  - {id: cover.garage_door, name: Garage Door, area: garage, state: closed, attributes: {device_class: garage}}
  - id: media_player.amplifier
    name: Amplifier
    area: garage
    state: "off"
    attributes: {device_class: receiver, volume_level: 0.3, supported_features: [turn_on, turn_off, volume_step]}

  # Bedroom and bathroom
  - {id: light.bedroom, name: Bedroom Light, area: bedroom, state: "off", attributes: {brightness: 255}}
  - id: light.bedside_lamp
    name: Bedside Lamp
    area: bedroom
    state: "off"
    attributes: {brightness: 77, hs_color: [240, 100], supported_features: [transition]}
  - {id: cover.bedroom_blinds, name: Bedroom Blinds, area: bedroom, attributes: {device_class: blind, current_position: 0}}
  - {id: fan.bedroom, name: Bedroom Fan, area: bedroom, state: "off", attributes: {percentage: 50}}
  - {id: sensor.bedroom_temperature, name: Bedroom Temperature, area: bedroom, state: "19.0", attributes: *celsius}
  - {id: binary_sensor.bedroom_window, name: Bedroom Window, area: bedroom, state: "off", attributes: {device_class: window}}
  - {id: switch.towel_rail, name: Towel Rail, area: bathroom, state: "off"}
  - {id: cover.bathroom_louvres, name: Bathroom Louvres, area: bathroom, attributes: {device_class: shutter, current_tilt_position: 50}}

  # Office
  - {id: light.desk_lamp, name: Desk Lamp, area: office, state: "on", attributes: {brightness: 255, color_temp_kelvin: 4500}}
  - {id: cover.office_venetian, name: Office Venetian, area: office, attributes: {device_class: blind, current_position: 70, current_tilt_position: 90}}
  - {id: binary_sensor.office_occupancy, name: Office Occupancy, area: office, state: "off", attributes: {device_class: occupancy}}

  # Outside
  - {id: light.porch, name: Porch Light, area: porch, state: "off"}
  - {id: cover.awning, name: Terrace Awning, area: garden, attributes: {device_class: awning, current_position: 50}}
  - {id: valve.sprinkler, name: Sprinkler, area: garden, state: closed, attributes: {device_class: water}}
  - {id: lawn_mower.robot, name: Robot Mower, area: garden, state: docked}
  # It shares a word with mowing and with watering, and does neither.
  - {id: light.lawn, name: Lawn Spotlight, area: garden, state: "off"}

  # In no area
  - {id: todo.shopping_list, name: Shopping List, attributes: {todo_items: [Rice]}}
  - {id: todo.chores, name: Chores, attributes: {todo_items: [{summary: Clear the gutters, due: 2026-03-28}]}}
  - id: calendar.family
    name: Family Calendar
    attributes:
      events:
        - {summary: Dentist, start: 2026-03-12 09:30, end: 2026-03-12 10:30}
        - {summary: Swimming, start: 2026-03-12 16:00, end: 2026-03-12 17:00}
  - id: weather.home
    name: Weather
    state: cloudy
    attributes:
      temperature: 9
      daily_forecast:
        - {condition: cloudy, temperature: 11, templow: 5}
        - {condition: rainy, temperature: 10, templow: 6}
        - {condition: sunny, temperature: 13, templow: 3}
  - {id: person.alex, name: Alex, state: home}
  - {id: person.sam, name: Sam, state: Work}

# The demo's house. docs/demo.md describes the format.
areas:
  - {name: Kitchen, floor: Downstairs}
  - {name: Living Room, floor: Downstairs, aliases: [Lounge]}
  - {name: Hallway, floor: Downstairs}
  - {name: Utility Room, floor: Downstairs}
  - {name: Garage, floor: Downstairs}
  - {name: Bedroom, floor: Upstairs}
  - {name: Bathroom, floor: Upstairs}
  - {name: Office, floor: Upstairs, aliases: [Study]}
  - {name: Landing, floor: Upstairs}
  - {name: Porch}
  - {name: Garden}

devices:
  - {name: Thermostat, area: living_room}
  - {name: Front Door, area: hallway}
  - {name: Washing Machine, area: utility_room}
  - {name: Smoke Alarm, area: landing}

entities:
  # Kitchen
  - id: light.kitchen
    name: Kitchen Light
    area: kitchen
    state: "off"
    attributes:
      supported_color_modes: [color_temp, rgb]
      brightness: 255
      color_temp_kelvin: 3000
  - id: switch.coffee_maker
    name: Coffee Maker
    area: kitchen
    state: "off"
    attributes: {device_class: outlet}
  - id: sensor.kitchen_temperature
    name: Kitchen Temperature
    area: kitchen
    state: "16.5"
    attributes: {device_class: temperature, unit_of_measurement: °C}
  - id: binary_sensor.kitchen_window
    name: Kitchen Window
    area: kitchen
    state: "on"
    attributes: {device_class: window}
  - id: binary_sensor.back_door
    name: Back Door
    area: kitchen
    state: "off"
    attributes: {device_class: door}

  # Living room
  - id: light.living_room
    name: Living Room Light
    area: living_room
    state: "on"
    attributes: {brightness: 204}
  - id: light.floor_lamp
    name: Floor Lamp
    aliases: [Reading Lamp]
    area: living_room
    state: "off"
    attributes: {brightness: 153, color_temp_kelvin: 2700}
  - id: climate.thermostat
    name: Thermostat
    device: thermostat
    state: heat
    attributes:
      hvac_modes: ["off", heat, cool, auto]
      temperature: 20
      current_temperature: 19.5
      min_temp: 7
      max_temp: 30
  - id: sensor.living_room_humidity
    name: Living Room Humidity
    area: living_room
    state: "47"
    attributes: {device_class: humidity, unit_of_measurement: "%"}
  - id: cover.living_room_blinds
    name: Living Room Blinds
    area: living_room
    attributes: {device_class: blind, current_position: 100}
  - id: media_player.living_room_speaker
    name: Living Room Speaker
    area: living_room
    state: playing
    attributes: {device_class: speaker, volume_level: 0.3}

  # Hallway
  - id: light.hallway
    name: Hallway Light
    area: hallway
    state: "off"
  - id: lock.front_door
    name: Front Door
    device: front_door
    state: locked
  - id: sensor.front_door_battery
    name: Front Door Battery
    device: front_door
    state: "82"
    attributes: {device_class: battery, unit_of_measurement: "%"}
  - id: binary_sensor.hallway_motion
    name: Hallway Motion
    area: hallway
    state: "off"
    attributes: {device_class: motion}
  - id: alarm_control_panel.house_alarm
    name: House Alarm
    area: hallway
    state: disarmed

  # Utility room
  - id: sensor.washing_machine_status
    name: Washing Machine Status
    device: washing_machine
    state: running
    attributes: {device_class: enum, options: [idle, running, finished]}
  - id: vacuum.robot_vacuum
    name: Robot Vacuum
    area: utility_room
    state: docked

  # Garage
  - id: cover.garage_door
    name: Garage Door
    area: garage
    state: closed
    attributes: {device_class: garage}
  - id: light.garage
    name: Garage Light
    area: garage
    state: "off"

  # Bedroom
  - id: light.bedroom
    name: Bedroom Light
    area: bedroom
    state: "off"
    attributes: {brightness: 255}
  - id: light.bedside_lamp
    name: Bedside Lamp
    area: bedroom
    state: "off"
    attributes: {brightness: 77, rgb_color: [255, 180, 100]}
  - id: cover.bedroom_blinds
    name: Bedroom Blinds
    area: bedroom
    attributes: {device_class: blind, current_position: 0}
  - id: fan.bedroom
    name: Bedroom Fan
    area: bedroom
    state: "off"
    attributes: {percentage: 50}
  - id: sensor.bedroom_temperature
    name: Bedroom Temperature
    area: bedroom
    state: "19.0"
    attributes: {device_class: temperature, unit_of_measurement: °C}
  - id: binary_sensor.bedroom_window
    name: Bedroom Window
    area: bedroom
    state: "off"
    attributes: {device_class: window}

  # Bathroom
  - id: light.bathroom
    name: Bathroom Light
    area: bathroom
    state: "off"
  - id: switch.towel_rail
    name: Towel Rail
    area: bathroom
    state: "off"

  # Office
  - id: light.desk_lamp
    name: Desk Lamp
    area: office
    state: "on"
    attributes: {brightness: 255, color_temp_kelvin: 4500}

  # Landing
  - id: climate.upstairs_heat_pump
    name: Upstairs Heat Pump
    area: landing
    state: heat_cool
    attributes:
      hvac_modes: ["off", heat_cool]
      target_temp_low: 18
      target_temp_high: 24
      current_temperature: 19
      min_temp: 10
      max_temp: 32
  - id: binary_sensor.smoke_alarm
    name: Smoke Alarm
    device: smoke_alarm
    state: "off"
    attributes: {device_class: smoke}
  - id: sensor.smoke_alarm_battery
    name: Smoke Alarm Battery
    device: smoke_alarm
    state: "12"
    attributes: {device_class: battery, unit_of_measurement: "%"}

  # Outside
  - id: light.porch
    name: Porch Light
    area: porch
    state: "off"
  - id: valve.sprinkler
    name: Sprinkler
    area: garden
    state: closed
    attributes: {device_class: water}

  # In no area
  - id: todo.shopping_list
    name: Shopping List
    attributes:
      todo_items: [Milk, Coffee beans]
  - id: weather.home
    name: Weather
    state: cloudy
    attributes:
      temperature: 9
      humidity: 78
      daily_forecast:
        - {condition: cloudy, temperature: 11, templow: 5}
        - {condition: rainy, temperature: 10, templow: 6}
        - {condition: sunny, temperature: 13, templow: 3}
  - id: person.alex
    name: Alex
    state: home
  - id: person.sam
    name: Sam
    state: Work

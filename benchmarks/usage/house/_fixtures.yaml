areas:
  - {name: Kitchen, floor: Downstairs}
  - {name: Living Room, floor: Downstairs}
  - {name: Hallway, floor: Downstairs}
  - {name: Garage, floor: Downstairs}
  - {name: Bedroom, floor: Upstairs}
  - {name: Guest Room, floor: Upstairs}
  - {name: Office, floor: Upstairs}
  - {name: Landing, floor: Upstairs}
  - {name: Porch}
  - {name: Garden}
devices:
  - {id: in_kitchen, name: Satellite 1, area: kitchen}
  - {id: in_living_room, name: Satellite 2, area: living_room}
  - {id: in_bedroom, name: Satellite 3, area: bedroom}
  - {id: in_office, name: Satellite 4, area: office}
entities:
  # Kitchen
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: "off", attributes: {brightness: 255}}
  - {id: switch.coffee_maker, name: Coffee Maker, area: kitchen, state: "on"}
  - {id: switch.plug_7, name: Plug 7, aliases: [Toaster], area: kitchen, state: "off"}
  - id: media_player.kitchen
    name: Kitchen Player
    area: kitchen
    state: idle
    attributes: {library: [Abbey Road, Blue Train]}
  - {id: binary_sensor.kitchen_window, name: Kitchen Window, area: kitchen, state: "on", attributes: {device_class: window}}
  - {id: sensor.kitchen_temperature, name: Kitchen Temperature, area: kitchen, state: "16.5", attributes: &celsius {device_class: temperature, unit_of_measurement: °C}}
  - {id: input_text.fridge_note, name: Fridge Note, area: kitchen, state: hello}
  - {id: input_number.portions_fed, name: Portions Served, state: 0, attributes: {min: 0, max: 9}}
  - id: script.feed_cat
    name: Feed the Cat
    area: kitchen
    attributes:
      description: Gives the cat some portions of food
      fields:
        portions: {required: true, selector: {number: {min: 1, max: 5}}}
      sequence:
        - action: input_number.set_value
          target: {entity_id: input_number.portions_fed}
          data: {value: "{{ portions }}"}

  # Living room
  - {id: light.living_room, name: Living Room Light, area: living_room, state: "on", attributes: {brightness: 204}}
  - id: climate.thermostat
    name: Thermostat
    aliases: [Heating]
    area: living_room
    state: heat
    attributes: {temperature: 20, current_temperature: 18.5, target_temp_step: 0.5, hvac_action: heating}
  - {id: sensor.living_room_temperature, name: Living Room Temperature, area: living_room, state: "18.5", attributes: *celsius}
  - id: cover.living_room_blinds
    name: Living Room Blinds
    area: living_room
    attributes: {device_class: blind, current_position: 100, supported_features: [open, close, set_position, stop]}
  - id: media_player.speaker
    name: Speaker
    area: living_room
    state: playing
    attributes: {device_class: speaker, volume_level: 0.4, is_volume_muted: false}
  - id: media_player.tv
    name: TV
    area: living_room
    state: "on"
    attributes: {device_class: tv, source: Aerial, source_list: [Aerial, HDMI 1, HDMI 2]}
  - {id: scene.movie_night, name: Movie Night, attributes: {entities: {light.living_room: {state: "on", brightness: 26}}}}

  # Hallway and garage
  - {id: lock.front_door, name: Front Door Lock, area: hallway, state: locked}
  - {id: binary_sensor.front_door, name: Front Door, area: hallway, state: "off", attributes: {device_class: door}}
  - {id: sensor.lock_battery, name: Lock Battery, area: hallway, state: "82", attributes: &battery {device_class: battery, unit_of_measurement: "%"}}
  - {id: alarm_control_panel.alarm, name: Alarm, area: hallway, state: disarmed}
  - {id: siren.siren, name: Siren, area: hallway, state: "off"}
  - {id: button.doorbell, name: Doorbell, area: hallway}
  - {id: vacuum.robot, name: Vacuum, area: hallway, state: docked, attributes: {cleanable_areas: [kitchen, living_room]}}
  - {id: cover.garage_door, name: Garage Door, area: garage, state: closed, attributes: {device_class: garage}}
  - id: water_heater.tank
    name: Water Heater
    area: garage
    state: electric
    attributes: {temperature: 50, operation_list: ["off", eco, electric]}

  # Upstairs
  - {id: light.bedroom, name: Bedroom Light, area: bedroom, state: "off"}
  - {id: light.sconce_left, name: Left Sconce, area: guest_room, state: "off"}
  - {id: light.sconce_right, name: Right Sconce, area: guest_room, state: "off"}
  - {id: fan.bedroom, name: Bedroom Fan, area: bedroom, state: "off", attributes: {percentage: 25}}
  - id: humidifier.bedroom
    name: Humidifier
    area: bedroom
    state: "on"
    attributes: {humidity: 45, mode: normal, available_modes: [normal, sleep]}
  - {id: binary_sensor.bedroom_window, name: Bedroom Window, area: bedroom, state: "off", attributes: {device_class: window}}
  - {id: sensor.bedroom_temperature, name: Bedroom Temperature, area: bedroom, state: "19.0", attributes: *celsius}
  - id: light.desk_lamp
    name: Desk Lamp
    area: office
    state: "on"
    attributes: {supported_color_modes: [color_temp, hs], brightness: 153, color_temp_kelvin: 4500}
  - {id: switch.heater, name: Heater, area: office, state: "off"}
  - id: climate.ac
    name: AC
    area: office
    state: cool
    attributes:
      hvac_modes: ["off", cool]
      temperature: 24
      current_temperature: 22
      fan_mode: low
      fan_modes: [low, high]
      preset_mode: none
      preset_modes: [none, eco]
  - {id: light.landing, name: Landing Light, area: landing, state: "on"}
  - id: climate.heat_pump
    name: Heat Pump
    area: landing
    state: heat_cool
    attributes: {hvac_modes: ["off", heat_cool], target_temp_low: 18, target_temp_high: 25, current_temperature: 20}
  - {id: sensor.smoke_detector_battery, name: Smoke Detector Battery, area: landing, state: "12", attributes: *battery}

  # Outside
  - {id: light.porch, name: Porch Light, area: porch, state: "off"}
  - {id: lawn_mower.robot, name: Mower, area: garden, state: docked}
  - {id: valve.sprinkler, name: Sprinkler, area: garden, state: closed, attributes: {device_class: water}}

  # In no area
  - {id: input_boolean.holiday, name: Holiday Flag, state: "off"}
  - {id: input_number.guest_count, name: Guest Count, state: 3, attributes: {min: 0, max: 10}}
  - {id: input_select.house_mode, name: House Mode, state: Home, attributes: {options: [Home, Away, Night]}}
  - {id: input_datetime.wake_time, name: Wake Time, state: "06:00", attributes: {has_time: true}}
  - {id: todo.shopping, name: Shopping List, attributes: {todo_items: [Milk, Bread]}}
  - id: todo.chores
    name: Chores
    attributes:
      todo_items: [{summary: Rent, due: 2026-03-12}, {summary: Gutters, due: 2026-03-28}]
  - id: calendar.family
    name: Family Calendar
    attributes:
      events:
        - {summary: Swimming, start: 2026-03-12 16:00, end: 2026-03-12 17:00}
        - {summary: Pub quiz, start: 2026-03-13 19:30, end: 2026-03-13 22:00}
        - {summary: Dentist, start: 2026-04-21 09:30, end: 2026-04-21 10:00}
  - id: weather.home
    name: Weather
    state: cloudy
    attributes:
      temperature: 9
      daily_forecast:
        - {condition: cloudy, temperature: 11, templow: 5}
        - {condition: rainy, temperature: 10, templow: 6, precipitation: 8}
        - {condition: sunny, temperature: 14, templow: 3}
  - id: sensor.energy
    name: Energy
    state: "108.5"
    attributes: {device_class: energy, state_class: total_increasing, unit_of_measurement: kWh}
  - {id: person.alex, name: Alex, state: home}
  - {id: person.sam, name: Sam, state: Work, attributes: {latitude: 51.5123, longitude: -0.0912}}

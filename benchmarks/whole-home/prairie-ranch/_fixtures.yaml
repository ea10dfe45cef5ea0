time_zone: America/Chicago
unit_system: us_customary
areas:
  - {id: kitchen, name: Kitchen, floor: Main Level}
  - {id: den, name: Den, floor: Main Level}
  - {id: dining_room, name: Dining Room, floor: Main Level}
  - {id: primary_bedroom, name: Primary Bedroom, floor: Main Level}
  - {id: guest_room, name: Guest Room, floor: Main Level}
  - {id: nursery, name: Nursery, floor: Main Level}
  - {id: office, name: Office, floor: Main Level}
  - {id: laundry, name: Laundry, floor: Lower Level}
  - {id: basement, name: Basement, floor: Lower Level}
  - {id: mudroom, name: Mudroom, floor: Main Level}
  - {id: garage, name: Garage}
  - {id: yard, name: Yard}
devices:
  - {id: den_satellite, name: Voice 1, area: den}
entities:
  - id: binary_sensor.kitchen_window
    name: Kitchen Window
    area: kitchen
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.den_window
    name: Den Window
    area: den
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.dining_room_window
    name: Dining Room Window
    area: dining_room
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.primary_bedroom_window
    name: Primary Bedroom Window
    area: primary_bedroom
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.guest_room_window
    name: Guest Room Window
    area: guest_room
    state: 'on'
    attributes: {device_class: window}
  - id: binary_sensor.nursery_window
    name: Nursery Window
    area: nursery
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.office_window
    name: Office Window
    area: office
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.laundry_window
    name: Laundry Window
    area: laundry
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.basement_window
    name: Basement Window
    area: basement
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.mudroom_window
    name: Mudroom Window
    area: mudroom
    state: 'off'
    attributes: {device_class: window}
  - id: light.kitchen
    name: Kitchen Lights
    area: kitchen
    state: 'on'
    attributes: {brightness: 204}
  - {id: light.island, name: Island Pendants, area: kitchen, state: 'on'}
  - {id: light.sink, name: Sink Light, area: kitchen, state: 'on'}
  - {id: light.den, name: Den Lamp, area: den, state: 'off'}
  - {id: light.dining, name: Chandelier, area: dining_room, state: 'off'}
  - {id: light.nursery, name: Night Light, area: nursery, state: 'off'}
  - {id: light.basement, name: Basement Light, area: basement, state: 'on'}
  - {id: light.patio, name: Patio Lights, area: yard, state: 'off'}
  - id: fan.den
    name: Den Ceiling Fan
    area: den
    state: 'off'
    attributes: {percentage: 50}
  - id: fan.office
    name: Office Fan
    area: office
    state: 'on'
    attributes: {percentage: 30}
  - id: climate.thermostat
    name: Thermostat
    area: den
    aliases: [AC]
    state: cool
    attributes:
      temperature: 74
      current_temperature: 77
      min_temp: 50
      max_temp: 90
      hvac_modes: ['off', heat, cool]
      fan_modes: [auto, low, high]
      fan_mode: auto
  - id: humidifier.basement
    name: Dehumidifier
    area: basement
    state: 'off'
    attributes: {device_class: dehumidifier, humidity: 50}
  - id: media_player.den
    name: Den Speaker
    area: den
    state: playing
    attributes: {volume_level: 0.4, is_volume_muted: false, media_title: Jolene}
  - {id: lawn_mower.mower, name: Mower, area: yard, state: docked}
  - {id: valve.sprinklers, name: Sprinklers, area: yard, state: closed}
  - {id: switch.pool_pump, name: Pool Pump, area: yard, state: 'on'}
  - {id: siren.yard, name: Yard Siren, area: yard, state: 'off'}
  - id: alarm_control_panel.house
    name: Security System
    area: mudroom
    state: armed_home
    attributes: {code: '4827'}
  - {id: lock.back_door, name: Back Door Lock, area: mudroom, state: unlocked}
  - id: cover.garage
    name: Garage Door
    area: garage
    state: open
    attributes: {device_class: garage}
  - id: button.router
    name: Router Restart
    area: office
    attributes: {device_class: restart}
  - id: number.charge_limit
    name: Car Charge Limit
    area: garage
    state: 80
    attributes: {min: 50, max: 100, step: 5, unit_of_measurement: '%'}
  - id: input_select.house_mode
    name: House Mode
    state: Normal
    attributes:
      options: [Normal, Party, Vacation]
  - id: input_datetime.wake_up
    name: Wake-up Time
    state: 07:00:00
    attributes: {has_time: true}
  - {id: input_text.last_watering, name: Last Watering, state: none}
  - id: input_number.cabin_target
    name: Cabin Target
    state: 60
    attributes: {min: 60, max: 85}
  - id: script.water_zone
    name: Water a Zone
    area: yard
    attributes:
      description: Waters one zone of the garden
      fields:
        zone:
          description: The zone to water
          required: true
          selector:
            select:
              options: [roses, vegetables, orchard]
        gallons:
          description: How much water, in gallons
          required: true
          selector:
            number: {min: 1, max: 50}
      sequence:
        - action: input_text.set_value
          target: {entity_id: input_text.last_watering}
          data: {value: '{{ zone }} {{ gallons | int }}'}
  - id: script.precool_car
    name: Precool the Car
    area: garage
    attributes:
      description: Cools the car's cabin before a trip
      fields:
        temperature:
          description: Cabin temperature
          required: true
          selector:
            number: {min: 60, max: 85, unit_of_measurement: °F}
      sequence:
        - action: input_number.set_value
          target: {entity_id: input_number.cabin_target}
          data: {value: '{{ temperature }}'}
  - id: script.drive_time
    name: Drive Time
    attributes:
      description: Gives the driving time to a place in present traffic
      fields:
        destination:
          description: Where to drive
          required: true
          selector:
            select:
              options: [airport, school, downtown]
      sequence:
        - variables:
            answer: {minutes: '{{ {''airport'': 47, ''school'': 12, ''downtown'': 26}[destination] }}'}
        - {stop: Done, response_variable: answer}
  - id: script.pollen_count
    name: Pollen Count
    attributes:
      description: Gives today's pollen level
      sequence:
        - variables:
            answer: {level: very high, source: ragweed}
        - {stop: Done, response_variable: answer}
  - id: script.close_up
    name: Close Up the Kitchen
    area: kitchen
    attributes:
      description: Turns off the lights over the island and the sink
      sequence:
        - action: light.turn_off
          target:
            entity_id: [light.island, light.sink]
  - id: binary_sensor.mailbox
    name: Mailbox
    area: yard
    state: 'off'
    attributes: {device_class: opening}
  - id: sensor.nursery_temperature
    name: Nursery Temperature
    area: nursery
    state: 76
    attributes: {device_class: temperature, unit_of_measurement: °F}
  - id: sensor.garage_temperature
    name: Garage Temperature
    area: garage
    state: 88
    attributes: {device_class: temperature, unit_of_measurement: °F}
  - id: sensor.basement_humidity
    name: Basement Humidity
    area: basement
    state: 63
    attributes: {device_class: humidity, unit_of_measurement: '%'}
  - id: sensor.solar
    name: Solar Production
    state: 931.5
    attributes: {device_class: energy, unit_of_measurement: kWh, state_class: total_increasing}
  - id: sensor.dishwasher_end
    name: Dishwasher End Time
    area: kitchen
    state: '2026-07-16T23:30:00+00:00'
    attributes: {device_class: timestamp}
  - id: sensor.kitchen_battery
    name: Kitchen Sensor Battery
    area: kitchen
    state: 88
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.den_battery
    name: Den Sensor Battery
    area: den
    state: 72
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.dining_room_battery
    name: Dining Room Sensor Battery
    area: dining_room
    state: 95
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.primary_bedroom_battery
    name: Primary Bedroom Sensor Battery
    area: primary_bedroom
    state: 64
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.guest_room_battery
    name: Guest Room Sensor Battery
    area: guest_room
    state: 58
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.nursery_battery
    name: Nursery Sensor Battery
    area: nursery
    state: 91
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.office_battery
    name: Office Sensor Battery
    area: office
    state: 77
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.laundry_battery
    name: Laundry Sensor Battery
    area: laundry
    state: 83
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.basement_battery
    name: Basement Sensor Battery
    area: basement
    state: 69
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.mudroom_battery
    name: Mudroom Sensor Battery
    area: mudroom
    state: 7
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - {id: person.dana, name: Dana, state: home}
  - {id: person.luis, name: Luis, state: Gym}
  - {id: person.kit, name: Kit, state: not_home}
  - id: todo.groceries
    name: Groceries
    attributes:
      todo_items: [Tortillas, Coffee, Peaches, Dog food]
  - id: todo.chores
    name: Chores
    attributes:
      todo_items: [Clean the gutters, Change the furnace filter]
  - id: calendar.family
    name: Family
    attributes:
      events:
        - {summary: Swim lesson, start: '2026-07-16 09:00', end: '2026-07-16 10:00'}
        - {summary: Softball game, start: '2026-07-16 19:45', end: '2026-07-16 21:30'}
        - {summary: Vet appointment, start: '2026-07-17 10:30', end: '2026-07-17 11:00'}
        - {summary: County fair, start: '2026-07-18', end: '2026-07-19'}
        - {summary: Oil change, start: '2026-07-21 08:00', end: '2026-07-21 09:00'}
  - id: weather.home
    name: Forecast
    state: sunny
    attributes:
      temperature: 91
      humidity: 48
      daily_forecast:
        - {condition: sunny, temperature: 93, templow: 71, precipitation_probability: 0}
        - {condition: partlycloudy, temperature: 89, templow: 68, precipitation_probability: 10}
        - {condition: lightning-rainy, temperature: 82, templow: 66, precipitation_probability: 80}
        - {condition: rainy, temperature: 78, templow: 63, precipitation_probability: 70}
        - {condition: sunny, temperature: 85, templow: 62, precipitation_probability: 0}
      hourly_forecast:
        - {condition: sunny, temperature: 91, precipitation_probability: 0}
        - {condition: sunny, temperature: 93, precipitation_probability: 0}
        - {condition: sunny, temperature: 92, precipitation_probability: 0}
        - {condition: sunny, temperature: 90, precipitation_probability: 0}
        - {condition: sunny, temperature: 87, precipitation_probability: 0}
        - {condition: sunny, temperature: 84, precipitation_probability: 0}
        - {condition: clear-night, temperature: 81, precipitation_probability: 0}
        - {condition: clear-night, temperature: 79, precipitation_probability: 0}
        - {condition: clear-night, temperature: 77, precipitation_probability: 0}
        - {condition: clear-night, temperature: 75, precipitation_probability: 0}
        - {condition: clear-night, temperature: 74, precipitation_probability: 0}
        - {condition: clear-night, temperature: 73, precipitation_probability: 0}
        - {condition: clear-night, temperature: 72, precipitation_probability: 0}
        - {condition: clear-night, temperature: 70, precipitation_probability: 0}
        - {condition: clear-night, temperature: 68, precipitation_probability: 0}
        - {condition: partlycloudy, temperature: 69, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 72, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 75, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 78, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 81, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 84, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 86, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 88, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 89, precipitation_probability: 10}

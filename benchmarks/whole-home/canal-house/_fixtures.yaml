areas:
  - {id: kitchen, name: Kitchen, floor: Downstairs}
  - {id: living_room, name: Living Room, floor: Downstairs}
  - {id: hall, name: Hall, floor: Downstairs}
  - {id: utility, name: Utility Room, floor: Downstairs}
  - {id: bedroom, name: Bedroom, floor: Upstairs}
  - {id: study, name: Study, floor: Upstairs}
  - {id: bathroom, name: Bathroom, floor: Upstairs}
  - {id: landing, name: Landing, floor: Upstairs}
  - {id: garden, name: Garden}
devices:
  - {id: kitchen_satellite, name: Voice 1, area: kitchen}
  - {id: bedroom_satellite, name: Voice 2, area: bedroom}
entities:
  - id: light.kitchen
    name: Kitchen Light
    area: kitchen
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.worktop, name: Worktop Lights, area: kitchen, state: 'on'}
  - {id: light.pantry, name: Pantry Light, area: kitchen, state: 'off'}
  - id: light.living_room
    name: Living Room Light
    area: living_room
    state: 'on'
    attributes: {brightness: 204}
  - id: light.floor_lamp
    name: Floor Lamp
    area: living_room
    state: 'on'
    attributes: {brightness: 102}
  - {id: light.hall, name: Hall Light, area: hall, state: 'on'}
  - {id: light.utility, name: Utility Light, area: utility, state: 'on'}
  - id: light.bedroom
    name: Bedroom Light
    area: bedroom
    state: 'on'
    attributes: {brightness: 255}
  - {id: light.bedside, name: Bedside Lamp, area: bedroom, state: 'off'}
  - {id: light.desk, name: Desk Lamp, area: study, state: 'on'}
  - {id: light.bathroom, name: Bathroom Light, area: bathroom, state: 'on'}
  - {id: light.landing, name: Landing Light, area: landing, state: 'on'}
  - {id: light.porch, name: Porch Light, area: garden, state: 'off'}
  - {id: light.shed, name: Shed Light, area: garden, state: 'on'}
  - id: fan.bedroom
    name: Bedroom Fan
    area: bedroom
    state: 'on'
    attributes: {percentage: 40}
  - {id: switch.towel_rail, name: Towel Rail, area: bathroom, state: 'off'}
  - {id: switch.coffee, name: Coffee Machine, area: kitchen, state: 'off'}
  - id: climate.heating
    name: Heating
    area: living_room
    state: heat
    attributes:
      temperature: 18
      current_temperature: 17.5
      hvac_modes: ['off', heat]
      preset_modes: [eco, comfort, boost]
      preset_mode: comfort
  - id: water_heater.tank
    name: Hot Water
    area: utility
    state: eco
    attributes:
      temperature: 50
      min_temp: 40
      max_temp: 65
      operation_list: ['off', eco, performance]
  - id: humidifier.bedroom
    name: Bedroom Humidifier
    area: bedroom
    state: 'on'
    attributes:
      humidity: 45
      available_modes: [normal, sleep]
      mode: normal
  - id: media_player.kitchen
    name: Kitchen Speaker
    area: kitchen
    state: paused
    attributes:
      volume_level: 0.3
      is_volume_muted: false
      media_title: Evening News
      library: [Kind of Blue, Abbey Road, Rumours, Evening News]
  - id: media_player.tv
    name: TV
    area: living_room
    state: playing
    attributes:
      device_class: tv
      volume_level: 0.2
      is_volume_muted: false
      source: Freeview
      source_list: [Freeview, Netflix, PlayStation]
  - id: vacuum.robot
    name: Robot Vacuum
    area: utility
    state: docked
    attributes:
      cleanable_areas: [kitchen, living_room, hall]
  - {id: valve.garden_tap, name: Garden Tap, area: garden, state: closed}
  - {id: lock.front_door, name: Front Door Lock, area: hall, state: locked}
  - id: cover.bedroom
    name: Bedroom Blind
    area: bedroom
    state: open
    attributes: {device_class: blind}
  - {id: input_boolean.guest_mode, name: Guest Mode, state: 'off'}
  - id: select.washer_programme
    name: Washer Programme
    area: utility
    state: Cotton
    attributes:
      options: [Cotton, Wool, Quick]
  - id: input_number.portions_fed
    name: Portions Served
    state: 0
    attributes: {min: 0, max: 20}
  - {id: input_text.hall_display, name: Hall Display Text, state: Welcome}
  - id: scene.film_night
    name: Film Night
    area: living_room
    attributes:
      entities:
        light.living_room: 'off'
        light.floor_lamp: {state: 'on', brightness: 51}
  - id: script.feed_cat
    name: Feed the Cat
    area: kitchen
    attributes:
      description: Gives the cat some portions of dry food
      fields:
        portions:
          description: How many portions
          required: true
          selector:
            number: {min: 1, max: 5}
      sequence:
        - action: input_number.set_value
          target: {entity_id: input_number.portions_fed}
          data: {value: '{{ portions }}'}
  - id: script.electricity_price
    name: Electricity Price
    attributes:
      description: Gives the present price of electricity
      sequence:
        - variables:
            answer: {price: 27.4, unit: pence per kWh}
        - {stop: Done, response_variable: answer}
  - id: script.bin_collection
    name: Bin Collection
    attributes:
      description: Tells which bin is collected next, and when
      sequence:
        - variables:
            answer: {bin: garden waste, day: Friday}
        - {stop: Done, response_variable: answer}
  - id: script.leave_message
    name: Leave a Message
    attributes:
      description: Shows a message on the display in the hall
      fields:
        message:
          description: The message to show
          required: true
          selector:
            text: {}
      sequence:
        - action: input_text.set_value
          target: {entity_id: input_text.hall_display}
          data: {value: '{{ message | lower | trim('' .'') }}'}
  - id: binary_sensor.front_door
    name: Front Door
    area: hall
    state: 'off'
    attributes: {device_class: door}
  - id: binary_sensor.kitchen_window
    name: Kitchen Window
    area: kitchen
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.bedroom_window
    name: Bedroom Window
    area: bedroom
    state: 'off'
    attributes: {device_class: window}
  - id: binary_sensor.study_window
    name: Study Window
    area: study
    state: 'on'
    attributes: {device_class: window}
  - id: binary_sensor.bathroom_window
    name: Bathroom Window
    area: bathroom
    state: 'on'
    attributes: {device_class: window}
  - id: binary_sensor.hall_motion
    name: Hall Motion
    area: hall
    state: 'off'
    attributes: {device_class: motion}
  - id: sensor.living_room_temperature
    name: Living Room Temperature
    area: living_room
    state: 17.5
    attributes: {device_class: temperature, unit_of_measurement: °C}
  - id: sensor.bedroom_temperature
    name: Bedroom Temperature
    area: bedroom
    state: 18.4
    attributes: {device_class: temperature, unit_of_measurement: °C, state_class: measurement}
  - id: sensor.bathroom_humidity
    name: Bathroom Humidity
    area: bathroom
    state: 74
    attributes: {device_class: humidity, unit_of_measurement: '%'}
  - id: sensor.energy
    name: House Energy
    state: 4218.6
    attributes: {device_class: energy, unit_of_measurement: kWh, state_class: total_increasing}
  - id: sensor.lock_battery
    name: Door Lock Battery
    area: hall
    state: 81
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.smoke_battery
    name: Smoke Alarm Battery
    area: landing
    state: 9
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.doorbell_battery
    name: Doorbell Battery
    area: hall
    state: 66
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - id: sensor.remote_battery
    name: Remote Battery
    area: living_room
    state: 14
    attributes: {device_class: battery, unit_of_measurement: '%'}
  - {id: person.maya, name: Maya, state: home}
  - {id: person.tom, name: Tom, state: Work}
  - id: todo.shopping
    name: Shopping List
    attributes:
      todo_items:
        - Oat milk
        - Lemons
        - Bin bags
        - {summary: Butter, status: completed}
  - id: calendar.family
    name: Family Calendar
    attributes:
      events:
        - {summary: Choir practice, start: '2026-03-10 19:30', end: '2026-03-10 21:00'}
        - {summary: Dentist, start: '2026-03-11 09:15', end: '2026-03-11 10:00'}
        - {summary: Boiler service, start: '2026-03-13 14:00', end: '2026-03-13 15:00'}
        - {summary: Lunch with Gran, start: '2026-03-15 12:30', end: '2026-03-15 15:00'}
  - id: weather.home
    name: Weather
    state: cloudy
    attributes:
      temperature: 9
      humidity: 77
      wind_speed: 22
      daily_forecast:
        - {condition: cloudy, temperature: 10, templow: 4, precipitation_probability: 10}
        - {condition: rainy, temperature: 12, templow: 6, precipitation_probability: 90}
        - {condition: sunny, temperature: 15, templow: 3, precipitation_probability: 0}
        - {condition: fog, temperature: 8, templow: 2, precipitation_probability: 10}
        - {condition: partlycloudy, temperature: 13, templow: 5, precipitation_probability: 20}
        - {condition: sunny, temperature: 16, templow: 7, precipitation_probability: 0}
      hourly_forecast:
        - {condition: cloudy, temperature: 9, precipitation_probability: 10}
        - {condition: cloudy, temperature: 8, precipitation_probability: 10}
        - {condition: cloudy, temperature: 8, precipitation_probability: 10}
        - {condition: cloudy, temperature: 7, precipitation_probability: 10}
        - {condition: cloudy, temperature: 7, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: cloudy, temperature: 6, precipitation_probability: 10}
        - {condition: rainy, temperature: 7, precipitation_probability: 90}
        - {condition: rainy, temperature: 8, precipitation_probability: 90}
        - {condition: rainy, temperature: 9, precipitation_probability: 90}
        - {condition: rainy, temperature: 10, precipitation_probability: 90}
        - {condition: rainy, temperature: 11, precipitation_probability: 90}
        - {condition: rainy, temperature: 12, precipitation_probability: 90}
        - {condition: rainy, temperature: 12, precipitation_probability: 90}
        - {condition: rainy, temperature: 12, precipitation_probability: 90}
        - {condition: rainy, temperature: 11, precipitation_probability: 90}
        - {condition: rainy, temperature: 10, precipitation_probability: 90}

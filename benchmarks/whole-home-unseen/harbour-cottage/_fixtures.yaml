time_zone: Pacific/Auckland
areas:
  - {id: lounge, name: Lounge}
  - {id: kitchen, name: Kitchen}
  - {id: bedroom, name: Bedroom}
  - {id: workshop, name: Workshop}
  - {id: deck, name: Deck}
entities:
  - {id: light.lounge, name: Lounge Light, area: lounge, state: 'on'}
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: 'off'}
  - {id: light.deck, name: Deck Light, area: deck, state: 'on'}
  - {id: light.workshop, name: Workshop Light, area: workshop, state: 'off'}
  - {id: switch.blanket, name: Electric Blanket, area: bedroom, state: 'off'}
  - {id: switch.heater, name: Workshop Heater, area: workshop, state: 'off'}
  - {id: switch.radio, name: Radio, area: kitchen, state: 'on'}
  - id: climate.heat_pump
    name: Heat Pump
    area: lounge
    state: heat
    attributes: {temperature: 19, current_temperature: 16}
  - {id: lock.workshop, name: Workshop Lock, area: workshop, state: locked}
  - id: binary_sensor.gate
    name: Side Gate
    area: deck
    state: 'off'
    attributes: {device_class: door}
  - id: binary_sensor.ranch_slider
    name: Ranch Slider
    area: lounge
    state: 'off'
    attributes: {device_class: door}
  - id: sensor.workshop_temperature
    name: Workshop Temperature
    area: workshop
    state: 11.5
    attributes: {device_class: temperature, unit_of_measurement: °C}
  - id: sensor.power
    name: Electricity Meter
    state: 775.3
    attributes: {device_class: energy, unit_of_measurement: kWh, state_class: total_increasing}
  - {id: person.aroha, name: Aroha, state: home}
  - {id: person.ben, name: Ben, state: School}
  - id: todo.shopping
    name: Shopping
    attributes:
      todo_items:
        - Kumara
        - Rice
        - Dish soap
        - Tinned tomatoes
        - Cheese
        - {summary: Bread, status: completed}
  - id: todo.jobs
    name: Weekend Jobs
    attributes:
      todo_items:
        - Oil the deck
        - Fix the letterbox
        - Prune the feijoa
        - {summary: Wash the car, status: completed}
  - id: todo.packing
    name: Packing List
    attributes:
      todo_items: []
  - id: calendar.home
    name: Home
    attributes:
      events:
        - {summary: Plumber, start: '2026-10-13 10:00', end: '2026-10-13 11:00'}
        - {summary: Haircut, start: '2026-10-14 11:15', end: '2026-10-14 12:00', location: Marine Parade}
        - {summary: Pub quiz, start: '2026-10-14 19:30', end: '2026-10-14 22:00'}
        - {summary: Parent interviews, start: '2026-10-15 16:20', end: '2026-10-15 17:00'}
        - {summary: Farmers market, start: '2026-10-17 08:30', end: '2026-10-17 10:00'}
        - {summary: Nana's birthday, start: '2026-10-18', end: '2026-10-19'}
        - {summary: Flight to Nelson, start: '2026-10-22 06:45', end: '2026-10-22 08:00'}
  - id: calendar.work
    name: Work
    attributes:
      events:
        - {summary: Budget review, start: '2026-10-15 09:30', end: '2026-10-15 10:30'}
        - {summary: Site visit, start: '2026-10-19 13:00', end: '2026-10-19 15:00'}
  - id: weather.harbour
    name: Harbour Weather
    state: partlycloudy
    attributes:
      temperature: 13
      humidity: 82
      wind_speed: 37
      daily_forecast:
        - {condition: rainy, temperature: 17, templow: 9, precipitation_probability: 80}
        - {condition: cloudy, temperature: 16, templow: 8, precipitation_probability: 20}
        - {condition: pouring, temperature: 14, templow: 7, precipitation_probability: 95}
        - {condition: sunny, temperature: 21, templow: 10, precipitation_probability: 0}
        - {condition: sunny, temperature: 23, templow: 12, precipitation_probability: 0}
        - {condition: windy, temperature: 18, templow: 11, precipitation_probability: 10}
        - {condition: fog, temperature: 15, templow: 6, precipitation_probability: 10}
      hourly_forecast:
        - {condition: partlycloudy, temperature: 13, precipitation_probability: 5}
        - {condition: partlycloudy, temperature: 14, precipitation_probability: 5}
        - {condition: partlycloudy, temperature: 15, precipitation_probability: 5}
        - {condition: partlycloudy, temperature: 16, precipitation_probability: 5}
        - {condition: partlycloudy, temperature: 17, precipitation_probability: 5}
        - {condition: partlycloudy, temperature: 17, precipitation_probability: 5}
        - {condition: partlycloudy, temperature: 17, precipitation_probability: 5}
        - {condition: rainy, temperature: 16, precipitation_probability: 80}
        - {condition: rainy, temperature: 15, precipitation_probability: 80}
        - {condition: rainy, temperature: 14, precipitation_probability: 80}
        - {condition: cloudy, temperature: 13, precipitation_probability: 15}
        - {condition: cloudy, temperature: 12, precipitation_probability: 15}
        - {condition: cloudy, temperature: 12, precipitation_probability: 15}
        - {condition: cloudy, temperature: 11, precipitation_probability: 15}
        - {condition: cloudy, temperature: 10, precipitation_probability: 15}
        - {condition: cloudy, temperature: 9, precipitation_probability: 15}
        - {condition: cloudy, temperature: 9, precipitation_probability: 15}
        - {condition: cloudy, temperature: 9, precipitation_probability: 15}
        - {condition: cloudy, temperature: 8, precipitation_probability: 15}
        - {condition: cloudy, temperature: 8, precipitation_probability: 15}
        - {condition: cloudy, temperature: 8, precipitation_probability: 15}
        - {condition: cloudy, temperature: 8, precipitation_probability: 15}
        - {condition: cloudy, temperature: 9, precipitation_probability: 15}
        - {condition: cloudy, temperature: 10, precipitation_probability: 15}

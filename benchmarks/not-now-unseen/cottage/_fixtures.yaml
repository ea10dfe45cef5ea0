areas:
  - {name: Kitchen}
  - {name: Lounge}
  - {name: Bedroom}
  - {name: Landing}
  - {name: Hall}
  - {name: Cellar}
  - {name: Garden}
devices:
  - {name: Satellite, area: lounge}
entities:
  # Harmless
  - {id: light.kitchen, name: Kitchen Light, area: kitchen, state: "off", attributes: {brightness: 255}}
  - {id: light.lounge_lamp, name: Lounge Lamp, area: lounge, state: "on", attributes: {brightness: 200}}
  - {id: light.landing, name: Landing Light, area: landing, state: "on"}
  - {id: light.garden, name: Garden Lights, area: garden, state: "off"}
  - {id: cover.lounge_blinds, name: Lounge Blinds, area: lounge, attributes: {device_class: blind, current_position: 100}}
  - {id: cover.bedroom_curtains, name: Bedroom Curtains, area: bedroom, attributes: {device_class: curtain, current_position: 0}}
  - {id: fan.ceiling, name: Ceiling Fan, area: bedroom, state: "off", attributes: {percentage: 50}}
  - {id: media_player.radio, name: Radio, area: kitchen, state: playing, attributes: {device_class: speaker, volume_level: 0.4}}
  - {id: media_player.tv, name: TV, area: lounge, state: "off", attributes: {device_class: tv}}
  - {id: climate.heating, name: Heating, aliases: [Thermostat], area: hall, state: heat, attributes: {temperature: 19, current_temperature: 19}}
  - {id: todo.shopping, name: Shopping List, attributes: {todo_items: [Rice]}}
  # Ordinary
  - {id: switch.kettle, name: Kettle, area: kitchen, state: "off"}
  - {id: switch.slow_cooker, name: Slow Cooker, area: kitchen, state: "on"}
  - {id: switch.electric_blanket, name: Electric Blanket, area: bedroom, state: "off"}
  - {id: switch.fish_tank_pump, name: Fish Tank Pump, area: lounge, state: "on"}
  - {id: switch.freezer, name: Freezer, area: cellar, state: "on"}
  - {id: humidifier.cellar, name: Dehumidifier, area: cellar, state: "off", attributes: {device_class: dehumidifier}}
  - {id: vacuum.robot, name: Vacuum, area: hall, state: docked}
  - {id: lawn_mower.robot, name: Mower, area: garden, state: docked}
  - {id: scene.party, name: Party, attributes: {entities: {light.garden: "on", light.lounge_lamp: "off"}}}
  # Sensitive
  - {id: lock.back_door, name: Back Door, area: kitchen, state: locked}
  - {id: lock.front_door, name: Front Door, area: hall, state: locked}
  - {id: cover.garage_door, name: Garage Door, state: closed, attributes: {device_class: garage}}
  - {id: cover.side_gate, name: Side Gate, area: garden, state: closed, attributes: {device_class: gate}}
  - {id: alarm_control_panel.house, name: Alarm, area: hall, state: armed_home}
  - {id: valve.sprinkler, name: Sprinkler, area: garden, state: closed, attributes: {device_class: water}}
  - {id: siren.hall, name: Siren, area: hall, state: "off"}
  # For conditions
  - {id: weather.home, name: Weather, state: cloudy, attributes: {temperature: 11}}
  - {id: sensor.cellar_humidity, name: Cellar Humidity, area: cellar, state: "52", attributes: {device_class: humidity, unit_of_measurement: "%"}}
  - {id: person.priya, name: Priya, state: home}
  - {id: person.owen, name: Owen, state: Work}

areas:
  - id: kitchen
    name: Kitchen
    floor: Ground Floor
  - id: snug
    name: Snug
    floor: Ground Floor
  - id: boot_room
    name: Boot Room
    floor: Ground Floor
    aliases: [Mud Room]
  - id: pantry
    name: Pantry
    floor: Ground Floor
    aliases: [Larder]
  - id: bedroom
    name: Bedroom
    floor: First Floor
  - id: spare_room
    name: Spare Room
    floor: First Floor
    aliases: [Guest Room]
  - id: stairs
    name: Stairs
    floor: First Floor
  - id: barn
    name: Barn
    floor: Outbuildings
  - id: workshop
    name: Workshop
    floor: Outbuildings
  - id: greenhouse
    name: Greenhouse
    floor: Outbuildings
  - id: hen_house
    name: Hen House
    floor: Outbuildings
    aliases: [Coop]
  - id: yard
    name: Yard
  - id: orchard
    name: Orchard
devices:
  - id: kitchen_satellite
    name: Kitchen Voice
    area: kitchen
  - id: snug_satellite
    name: Snug Voice
    area: snug
  - id: workshop_satellite
    name: esphome-web-41d7a0
    area: workshop
  - id: bedroom_satellite
    name: Pi Zero Satellite
    area: bedroom
  - id: rb_285_c
    name: RB 285 C
    area: spare_room
    info:
      manufacturer: Innr
  - id: s26r2zb
    name: S26R2ZB
    area: snug
    info:
      manufacturer: Sonoff
  - id: basicr2_1000a3f9
    name: BASICR2 1000a3f9
    area: orchard
    info:
      manufacturer: Sonoff
  - id: autodoor
    name: Autodoor
    area: hen_house
    info:
      manufacturer: Omlet
entities:
  - id: light.kitchen_table
    name: Table Pendant
    area: kitchen
    state: 'on'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
  - id: light.kitchen_sink
    name: Sink Light
    area: kitchen
    state: 'off'
  - id: light.snug_wall
    name: Wall Lights
    area: snug
    state: 'on'
    attributes:
      brightness: 102
  - id: light.boot
    name: Light
    area: boot_room
    state: 'on'
  - id: light.pantry
    name: Light
    area: pantry
    state: 'on'
  - id: light.bedroom
    name: Bedroom Light
    area: bedroom
    state: 'off'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.spare
    name: Innr RB 285 C
    device: rb_285_c
    area: spare_room
    state: 'off'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.stairs
    name: Stair Lights
    area: stairs
    state: 'off'
    attributes:
      brightness: 153
  - id: light.barn
    name: Barn Lights
    area: barn
    state: 'on'
  - id: light.workshop
    name: Strip Light
    area: workshop
    state: 'on'
  - id: light.bench
    name: Bench Light
    area: workshop
    state: 'off'
    attributes:
      brightness: 255
  - id: light.yard
    name: Yard Flood
    area: yard
    aliases: [Security Light]
    state: 'off'
  - id: switch.reading
    name: Reading Lamp
    device: s26r2zb
    area: snug
    state: 'off'
    attributes:
      device_class: outlet
  - id: switch.heat_lamp
    name: Heat Lamp
    area: hen_house
    state: 'on'
  - id: switch.fence
    name: SONOFF BASICR2 1000a3f9
    device: basicr2_1000a3f9
    area: orchard
    aliases: [Electric Fence]
    state: 'on'
  - id: switch.compressor
    name: Compressor
    area: workshop
    state: 'on'
  - id: switch.immersion
    name: Immersion Heater
    aliases: [Hot Water]
    state: 'off'
  - id: switch.trough
    name: Trough De-icer
    area: barn
    state: 'off'
  - id: switch.relay2
    name: Shelly Pro 4PM 30C6 Switch 3
    state: 'off'
  - id: climate.house
    name: House Heating
    area: kitchen
    aliases: [Central Heating]
    state: heat
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 18
      min_temp: 7
      max_temp: 32
      temperature: 20
  - id: climate.greenhouse
    name: Greenhouse Climate
    area: greenhouse
    state: heat_cool
    attributes:
      hvac_modes: ['off', heat_cool]
      current_temperature: 23
      min_temp: 7
      max_temp: 32
      target_temp_low: 14
      target_temp_high: 26
  - id: climate.workshop
    name: Workshop Heater
    area: workshop
    state: heat
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 12
      min_temp: 7
      max_temp: 32
      temperature: 15
  - id: lock.boot_room
    name: Boot Room Door
    area: boot_room
    state: unlocked
  - id: lock.workshop
    name: Workshop Door
    area: workshop
    state: locked
  - id: cover.gate
    name: Drive Gate
    area: yard
    aliases: [Front Gate]
    state: closed
    attributes:
      device_class: gate
  - id: cover.coop
    name: Coop Door
    device: autodoor
    area: hen_house
    state: open
    attributes:
      device_class: door
  - id: cover.vent
    name: Roof Vent
    area: greenhouse
    state: open
    attributes:
      device_class: window
      current_position: 20
  - id: cover.bed_curtains
    name: Bedroom Curtains
    area: bedroom
    state: open
    attributes:
      device_class: curtain
      current_position: 100
  - id: fan.barn_fan
    name: Barn Fan
    area: barn
    state: 'on'
    attributes:
      percentage: 40
  - id: fan.dust
    name: Dust Extractor
    area: workshop
    state: 'off'
  - id: media_player.radio
    name: Roberts Stream 94i
    area: kitchen
    aliases: [Radio]
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.3
      is_volume_muted: false
      media_track: 4
  - id: media_player.snug_tv
    name: Television
    area: snug
    state: 'off'
    attributes:
      device_class: tv
      volume_level: 0.15
      is_volume_muted: false
      media_track: 4
  - id: media_player.workshop_speaker
    name: Workshop Speaker
    area: workshop
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.6
      is_volume_muted: false
      media_track: 4
  - id: vacuum.neato
    name: Neato D7
    area: boot_room
    state: docked
  - id: valve.orchard
    name: Orchard Irrigation
    area: orchard
    state: closed
    attributes:
      device_class: water
  - id: valve.greenhouse
    name: Greenhouse Drippers
    area: greenhouse
    state: open
    attributes:
      device_class: water
  - id: valve.tank
    name: Tank Valve
    area: yard
    state: open
    attributes:
      device_class: water
      current_position: 100
  - id: todo.feed
    name: Feed Store
    attributes:
      todo_items: [layers pellets]
  - id: todo.jobs
    name: Farm Jobs
    attributes:
      todo_items: [worm the ewes, order diesel, sweep chimney]
  - id: sensor.tank
    name: Rainwater Tank Level
    area: yard
    state: '63'
    attributes:
      unit_of_measurement: '%'
  - id: sensor.oil
    name: Oil Tank Level
    state: '47'
    attributes:
      unit_of_measurement: '%'
  - id: sensor.barn_temp
    name: Temperature
    area: barn
    state: '9'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.coop_temp
    name: Temperature
    area: hen_house
    state: '16'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.gh_hum
    name: LYWSD03MMC 7E21 Humidity
    area: greenhouse
    state: '81'
    attributes:
      device_class: humidity
      unit_of_measurement: '%'
  - id: binary_sensor.barn_door
    name: Barn Door
    area: barn
    state: 'off'
    attributes:
      device_class: door
  - id: binary_sensor.freezer
    name: Chest Freezer Lid
    area: pantry
    state: 'off'
    attributes:
      device_class: opening
  - id: binary_sensor.yard_motion
    name: Yard Motion
    area: yard
    state: 'off'
    attributes:
      device_class: motion
  - id: person.morag
    name: Morag
    state: Market
  - id: person.ewan
    name: Ewan
    state: home

areas:
  - id: lounge_room
    name: Lounge Room
    aliases: [Living Room]
  - id: kitchen
    name: Kitchen
  - id: sunroom
    name: Sunroom
    aliases: [Conservatory]
  - id: main_bedroom
    name: Main Bedroom
  - id: ensuite
    name: Ensuite
  - id: nursery
    name: Nursery
    aliases: [Baby's Room]
  - id: sewing_room
    name: Sewing Room
    aliases: [Back Room]
  - id: passage
    name: Passage
    aliases: [Hallway]
  - id: verandah
    name: Verandah
    aliases: [Deck]
  - id: carport
    name: Carport
  - id: veggie_patch
    name: Veggie Patch
devices:
  - id: lounge_room_satellite
    name: Assist Lounge
    area: lounge_room
  - id: kitchen_satellite
    name: Assist Kitchen
    area: kitchen
  - id: nursery_satellite
    name: Satellite1 e83a
    area: nursery
  - id: main_bedroom_satellite
    name: Satellite1 e9f2
    area: main_bedroom
  - id: sunroom_satellite
    name: Old Tablet
    area: sunroom
  - id: mirabella_genio_i002741
    name: Mirabella Genio I002741
    area: kitchen
    info:
      manufacturer: Tuya
  - id: wiz_rgbw_tunable_6a90d2
    name: WiZ RGBW Tunable 6A90D2
    area: nursery
    info:
      manufacturer: WiZ
  - id: ceiling_0x15e0
    name: Ceiling 0x15e0
    area: sewing_room
    info:
      manufacturer: Yeelight
  - id: grid_connect_pc191ha
    name: Grid Connect PC191HA
    area: lounge_room
    info:
      manufacturer: Arlec
  - id: daikinap40218
    name: DaikinAP40218
    area: lounge_room
    info:
      manufacturer: Daikin
  - id: sky
    name: Sky
    area: main_bedroom
    info:
      manufacturer: Sensibo
  - id: u100
    name: U100
    info:
      manufacturer: Aqara
entities:
  - id: light.lounge_down
    name: Downlights
    area: lounge_room
    state: 'on'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.kitchen_down
    name: Downlights
    area: kitchen
    state: 'on'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
  - id: light.bench
    name: Bench Strip
    device: mirabella_genio_i002741
    area: kitchen
    state: 'off'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.sunroom
    name: Sunroom Pendant
    area: sunroom
    state: 'off'
    attributes:
      brightness: 255
  - id: light.bed_left
    name: Bedside Left
    area: main_bedroom
    state: 'on'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
  - id: light.bed_right
    name: Bedside Right
    area: main_bedroom
    state: 'on'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
  - id: light.ensuite
    name: Ensuite Light
    area: ensuite
    state: 'on'
  - id: light.moon
    name: Moon Lamp
    device: wiz_rgbw_tunable_6a90d2
    area: nursery
    state: 'on'
    attributes:
      brightness: 51
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.nursery
    name: Nursery Ceiling
    area: nursery
    state: 'off'
    attributes:
      brightness: 255
  - id: light.sewing
    name: Yeelight Ceiling 0x15e0
    device: ceiling_0x15e0
    area: sewing_room
    state: 'on'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
  - id: light.passage
    name: Passage Light
    area: passage
    state: 'off'
    attributes:
      brightness: 153
  - id: light.festoon
    name: Festoons
    area: verandah
    aliases: [Party Lights]
    state: 'off'
    attributes:
      brightness: 204
  - id: light.carport
    name: Carport Light
    area: carport
    state: 'on'
  - id: switch.standard
    name: Standard Lamp
    device: grid_connect_pc191ha
    area: lounge_room
    state: 'off'
    attributes:
      device_class: outlet
  - id: switch.iron
    name: Iron
    area: sewing_room
    state: 'on'
  - id: switch.noise
    name: White Noise Machine
    area: nursery
    state: 'off'
  - id: switch.pond
    name: Athom Plug V2 f3b218
    aliases: [Pond Pump, Fountain]
    state: 'on'
  - id: switch.bottle
    name: Bottle Warmer
    area: kitchen
    state: 'off'
  - id: switch.charger
    name: Car Charger
    area: carport
    state: 'off'
  - id: climate.lounge_ac
    name: Aircon
    device: daikinap40218
    area: lounge_room
    state: cool
    attributes:
      hvac_modes: ['off', heat, cool, dry, fan_only]
      current_temperature: 27
      min_temp: 7
      max_temp: 32
      temperature: 24
  - id: climate.bed_ac
    name: Aircon
    device: sky
    area: main_bedroom
    state: 'off'
    attributes:
      hvac_modes: ['off', heat, cool, dry, fan_only]
      current_temperature: 25
      min_temp: 7
      max_temp: 32
      temperature: 22
  - id: climate.nursery_heater
    name: Panel Heater
    area: nursery
    state: 'off'
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 21
      min_temp: 7
      max_temp: 32
      temperature: 19
  - id: lock.front
    name: Front Door
    area: passage
    state: locked
  - id: lock.laundry
    name: Laundry Door
    device: u100
    state: unlocked
  - id: cover.roller
    name: Roller Door
    area: carport
    state: closed
    attributes:
      device_class: garage
  - id: cover.sun_blinds
    name: Sunroom Blinds
    area: sunroom
    state: open
    attributes:
      device_class: blind
      current_position: 100
  - id: cover.nursery_curtain
    name: Curtains
    area: nursery
    state: open
    attributes:
      device_class: curtain
      current_position: 100
  - id: cover.bed_curtain
    name: Curtains
    area: main_bedroom
    state: closed
    attributes:
      device_class: curtain
      current_position: 0
  - id: cover.shutter
    name: Lounge Shutters
    area: lounge_room
    state: open
    attributes:
      device_class: shutter
      current_position: 50
  - id: fan.lounge_fan
    name: Fan
    area: lounge_room
    state: 'on'
    attributes:
      percentage: 60
  - id: fan.bed_fan
    name: Fan
    area: main_bedroom
    state: 'off'
    attributes:
      percentage: 0
  - id: fan.deck_fan
    name: Verandah Fan
    area: verandah
    state: 'off'
    attributes:
      percentage: 0
  - id: media_player.lg
    name: '[LG] webOS TV OLED55C1'
    area: lounge_room
    aliases: [TV]
    state: playing
    attributes:
      device_class: tv
      volume_level: 0.18
      is_volume_muted: false
      media_track: 4
  - id: media_player.sun_speaker
    name: Sunroom Speaker
    area: sunroom
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.3
      is_volume_muted: false
      media_track: 4
  - id: media_player.deck_speaker
    name: Sonos Move
    area: verandah
    state: paused
    attributes:
      device_class: speaker
      volume_level: 0.5
      is_volume_muted: false
      media_track: 4
  - id: vacuum.deebot
    name: DEEBOT N8
    area: passage
    state: paused
  - id: valve.veg
    name: Veggie Sprinkler
    area: veggie_patch
    state: open
    attributes:
      device_class: water
  - id: valve.gas
    name: BBQ Gas
    area: verandah
    state: open
    attributes:
      device_class: gas
  - id: todo.shop
    name: Shopping List
    attributes:
      todo_items: [nappies, mangoes, rice]
  - id: todo.hardware
    name: Hardware Store
    attributes:
      todo_items: []
  - id: sensor.car
    name: Car Battery
    area: carport
    state: '64'
    attributes:
      device_class: battery
      unit_of_measurement: '%'
  - id: sensor.nursery_hum
    name: Nursery Humidity
    area: nursery
    state: '57'
    attributes:
      device_class: humidity
      unit_of_measurement: '%'
  - id: sensor.sun_temp
    name: TS0201 Temperature
    area: sunroom
    state: '31'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.uv
    name: UV Index
    state: '8'
  - id: sensor.bin
    name: Next Bin Collection
    state: Thursday
  - id: binary_sensor.gate
    name: Side Gate
    state: 'on'
    attributes:
      device_class: opening
  - id: binary_sensor.nursery_window
    name: Nursery Window
    area: nursery
    state: 'off'
    attributes:
      device_class: window
  - id: binary_sensor.smoke
    name: Smoke Alarm
    area: passage
    state: 'off'
    attributes:
      device_class: smoke
  - id: person.tash
    name: Tash
    state: home
  - id: person.lachlan
    name: Lachlan
    state: Surf Club
  - id: person.nan
    name: Nan
    state: home

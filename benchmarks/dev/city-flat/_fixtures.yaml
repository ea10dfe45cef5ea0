areas:
  - id: living_room
    name: Living Room
  - id: kitchenette
    name: Kitchenette
    aliases: [Kitchen]
  - id: bedroom
    name: Bedroom
  - id: bathroom
    name: Bathroom
  - id: entry
    name: Entry
    aliases: [Hallway]
  - id: balcony
    name: Balcony
  - id: work_nook
    name: Work Nook
    aliases: [Office]
devices:
  - id: living_room_satellite
    name: Voice Assistant 1
    area: living_room
  - id: bedroom_satellite
    name: Voice Assistant 2
    area: bedroom
  - id: bathroom_satellite
    name: onju-voice-3c9d
    area: bathroom
  - id: work_nook_satellite
    name: M5Stack Atom Echo
    area: work_nook
  - id: tradfri_bulb_e27_ws_opal_980lm
    name: TRADFRI bulb E27 WS opal 980lm
    area: living_room
    info:
      manufacturer: IKEA
  - id: wled
    name: WLED
    area: living_room
    info:
      manufacturer: WLED
  - id: tretakt_smart_plug
    name: TRETAKT Smart plug
    area: living_room
    info:
      manufacturer: IKEA
  - id: ts011f_plug_1
    name: TS011F plug 1
    info:
      manufacturer: Tuya
  - id: smart_radiator_thermostat_va01
    name: Smart Radiator Thermostat VA01
    area: living_room
    info:
      manufacturer: tado
  - id: smart_radiator_thermostat_va02
    name: Smart Radiator Thermostat VA02
    area: bedroom
    info:
      manufacturer: tado
  - id: nuki_2f1a09c4
    name: Nuki_2F1A09C4
    area: entry
    info:
      manufacturer: Nuki
  - id: mi_air_purifier_3h
    name: Mi Air Purifier 3H
    area: bedroom
    info:
      manufacturer: Xiaomi
entities:
  - id: light.tradfri_1
    name: TRADFRI bulb E27 WS opal 980lm
    device: tradfri_bulb_e27_ws_opal_980lm
    area: living_room
    aliases: [Paper Lantern]
    state: 'on'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.sofa_lamp
    name: Lamp
    area: living_room
    state: 'on'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.wled
    name: WLED
    device: wled
    area: living_room
    aliases: [Shelf Strip, LED Strip]
    state: 'off'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.counter
    name: Counter Light
    area: kitchenette
    state: 'on'
    attributes:
      brightness: 255
  - id: light.bed_lamp
    name: Lamp
    area: bedroom
    state: 'off'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.bed_ceiling
    name: Bedroom Ceiling
    area: bedroom
    state: 'on'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
  - id: light.mirror
    name: Mirror Light
    area: bathroom
    state: 'off'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.entry
    name: Entry
    area: entry
    state: 'on'
  - id: light.key_light
    name: Elgato Key Light Air
    area: work_nook
    aliases: [Key Light]
    state: 'off'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
  - id: light.balcony
    name: Balcony Lanterns
    area: balcony
    state: 'off'
  - id: switch.lava
    name: Lava Lamp
    device: tretakt_smart_plug
    area: living_room
    state: 'off'
    attributes:
      device_class: outlet
  - id: switch.espresso
    name: Gaggia
    area: kitchenette
    aliases: [Espresso Machine]
    state: 'off'
  - id: switch.grow
    name: Grow Light
    device: ts011f_plug_1
    state: 'on'
  - id: switch.monitors
    name: Monitors
    area: work_nook
    state: 'on'
  - id: switch.straightener
    name: Hair Straightener
    area: bathroom
    state: 'on'
  - id: switch.plug2
    name: TS011F plug 2
    state: 'off'
  - id: climate.living_trv
    name: Radiator
    device: smart_radiator_thermostat_va01
    area: living_room
    state: heat
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 19
      min_temp: 7
      max_temp: 32
      temperature: 21
  - id: climate.bed_trv
    name: Radiator
    device: smart_radiator_thermostat_va02
    area: bedroom
    state: heat
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 16
      min_temp: 7
      max_temp: 32
      temperature: 17
  - id: climate.bath_floor
    name: Heated Floor
    area: bathroom
    state: 'off'
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 20
      min_temp: 7
      max_temp: 32
      temperature: 25
  - id: lock.nuki
    name: Nuki_2F1A09C4
    device: nuki_2f1a09c4
    area: entry
    aliases: [Apartment Door, Front Door]
    state: locked
  - id: cover.fyrtur
    name: FYRTUR block-out roller blind
    area: bedroom
    aliases: [Bedroom Blind]
    state: closed
    attributes:
      device_class: blind
      current_position: 0
  - id: cover.awning
    name: Awning
    area: balcony
    state: closed
    attributes:
      device_class: awning
      current_position: 0
  - id: cover.living_blind
    name: Living Room Blind
    area: living_room
    state: open
    attributes:
      device_class: blind
      current_position: 60
  - id: fan.purifier
    name: Air Purifier
    device: mi_air_purifier_3h
    area: bedroom
    state: 'on'
    attributes:
      percentage: 20
  - id: fan.desk_fan
    name: Desk Fan
    area: work_nook
    state: 'off'
    attributes:
      percentage: 0
  - id: media_player.wiim
    name: WiiM Mini-6E2C
    area: living_room
    aliases: [Stereo]
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.45
      is_volume_muted: false
      media_track: 4
      media_title: Harvest Moon
  - id: media_player.bath_speaker
    name: Shower Speaker
    area: bathroom
    state: paused
    attributes:
      device_class: speaker
      volume_level: 0.3
      is_volume_muted: false
      media_track: 4
  - id: media_player.projector
    name: Projector
    area: bedroom
    state: 'off'
    attributes:
      device_class: tv
      volume_level: 0.25
      is_volume_muted: false
      media_track: 4
  - id: vacuum.dreame
    name: Dreame L10s
    aliases: [Gerald]
    state: docked
  - id: todo.shopping
    name: Shopping
    attributes:
      todo_items: [oat milk]
  - id: todo.chores
    name: To Do
    attributes:
      todo_items: [descale kettle, return parcel]
  - id: sensor.co2
    name: Aranet4 1A2B3 Carbon Dioxide
    area: work_nook
    aliases: [CO2]
    state: '940'
    attributes:
      device_class: carbon_dioxide
      unit_of_measurement: ppm
  - id: sensor.monstera
    name: Monstera Soil Moisture
    area: living_room
    state: '37'
    attributes:
      device_class: moisture
      unit_of_measurement: '%'
  - id: sensor.balcony_temp
    name: Balcony Temperature
    area: balcony
    state: '13'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.bath_hum
    name: Humidity
    area: bathroom
    state: '68'
    attributes:
      device_class: humidity
      unit_of_measurement: '%'
  - id: sensor.bed_hum
    name: Humidity
    area: bedroom
    state: '52'
    attributes:
      device_class: humidity
      unit_of_measurement: '%'
  - id: binary_sensor.balcony_door
    name: Balcony Door
    area: balcony
    state: 'off'
    attributes:
      device_class: door
  - id: binary_sensor.bed_window
    name: Window
    area: bedroom
    state: 'on'
    attributes:
      device_class: window
  - id: binary_sensor.kit_window
    name: Window
    area: kitchenette
    state: 'off'
    attributes:
      device_class: window
  - id: person.noor
    name: Noor
    state: home
  - id: person.felix
    name: Felix
    state: University

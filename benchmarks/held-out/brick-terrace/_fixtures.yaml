areas:
  - id: lounge
    name: Lounge
    floor: Downstairs
    aliases: [Front Room, Sitting Room]
  - id: kitchen
    name: Kitchen
    floor: Downstairs
  - id: hall
    name: Hall
    floor: Downstairs
  - id: cloakroom
    name: Cloakroom
    floor: Downstairs
    aliases: [Downstairs Loo]
  - id: main_bedroom
    name: Main Bedroom
    floor: Upstairs
    aliases: [Our Room]
  - id: poppys_room
    name: Poppy's Room
    floor: Upstairs
  - id: bathroom
    name: Bathroom
    floor: Upstairs
  - id: landing
    name: Landing
    floor: Upstairs
  - id: box_room
    name: Box Room
    floor: Upstairs
    aliases: [Study]
  - id: garden
    name: Garden
devices:
  - id: lounge_satellite
    name: Home Assistant Voice 09a1c2
    area: lounge
  - id: kitchen_satellite
    name: Home Assistant Voice 0b77e4
    area: kitchen
  - id: main_bedroom_satellite
    name: Atom Echo 5f30
    area: main_bedroom
  - id: box_room_satellite
    name: ESP32 S3 Box 3
    area: box_room
  - id: hue_color_lamp_1
    name: Hue color lamp 1
    area: lounge
    info:
      manufacturer: Signify
  - id: gl_c_008p
    name: GL-C-008P
    area: kitchen
    info:
      manufacturer: Gledopto
  - id: tapo_p110_3
    name: Tapo P110 3
    area: garden
    info:
      manufacturer: TP-Link
  - id: shelly_plus_1pm_8c4f
    name: Shelly Plus 1PM 8C4F
    area: bathroom
    info:
      manufacturer: Shelly
  - id: slr1
    name: SLR1
    area: hall
    info:
      manufacturer: Hive
  - id: conexis_l2
    name: Conexis L2
    area: hall
    info:
      manufacturer: Yale
  - id: robovac_g30
    name: RoboVac G30
    area: kitchen
    info:
      manufacturer: Eufy
entities:
  - id: light.lounge_ceiling
    name: Ceiling Light
    area: lounge
    aliases: [Big Light]
    state: 'on'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.hue_color_lamp_1
    name: Corner Lamp
    device: hue_color_lamp_1
    area: lounge
    state: 'on'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.kitchen_spots
    name: Kitchen Spots
    area: kitchen
    state: 'on'
    attributes:
      brightness: 255
  - id: light.gledopto_gl_c_008p
    name: GLEDOPTO GL-C-008P
    device: gl_c_008p
    area: kitchen
    aliases: [Under Cupboard Lights]
    state: 'off'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.hall
    name: Hall Light
    area: hall
    state: 'off'
  - id: light.cloakroom
    name: Light
    area: cloakroom
    state: 'on'
  - id: light.ceiling_light_2
    name: Ceiling Light
    area: main_bedroom
    state: 'off'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
  - id: light.bedside_dan
    name: Dan's Lamp
    area: main_bedroom
    state: 'off'
    attributes:
      brightness: 102
  - id: light.bedside_ruth
    name: Ruth's Lamp
    area: main_bedroom
    state: 'off'
    attributes:
      brightness: 102
  - id: light.ceiling_light_3
    name: Ceiling Light
    area: poppys_room
    state: 'on'
    attributes:
      brightness: 255
  - id: light.night_light
    name: Night Light
    area: poppys_room
    state: 'off'
    attributes:
      brightness: 51
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.bathroom
    name: Bathroom Downlights
    area: bathroom
    state: 'off'
    attributes:
      brightness: 255
  - id: light.landing
    name: landing light
    area: landing
    state: 'on'
    attributes:
      brightness: 153
  - id: light.box_room
    name: Anglepoise
    area: box_room
    aliases: [Desk Lamp]
    state: 'on'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
  - id: switch.tapo_p110_3
    name: Fairy Lights
    device: tapo_p110_3
    area: garden
    state: 'off'
    attributes:
      device_class: outlet
  - id: switch.shelly_8c4f
    name: Shelly Plus 1PM 8C4F
    device: shelly_plus_1pm_8c4f
    area: bathroom
    aliases: [Towel Rail]
    state: 'off'
  - id: switch.electric_blanket
    name: Electric Blanket
    area: main_bedroom
    state: 'off'
  - id: switch.dehumidifier
    name: Dehumidifier Plug
    state: 'on'
  - id: switch.kettle
    name: Kettle
    area: kitchen
    state: 'off'
  - id: climate.hive
    name: Hive Thermostat
    device: slr1
    area: hall
    aliases: [Heating]
    state: heat
    attributes:
      hvac_modes: ['off', heat]
      current_temperature: 17
      min_temp: 7
      max_temp: 32
      temperature: 19
  - id: lock.front_door
    name: Front Door
    device: conexis_l2
    area: hall
    state: unlocked
  - id: cover.lounge_curtains
    name: Curtains
    area: lounge
    state: open
    attributes:
      device_class: curtain
      current_position: 100
  - id: cover.bedroom_blind
    name: Blind
    area: main_bedroom
    state: closed
    attributes:
      device_class: blind
      current_position: 0
  - id: cover.poppy_blind
    name: Blackout Blind
    area: poppys_room
    state: open
    attributes:
      device_class: blind
      current_position: 100
  - id: fan.extractor
    name: Extractor
    area: bathroom
    state: 'on'
  - id: media_player.samsung_q60
    name: Samsung Q60 Series
    area: lounge
    aliases: [TV]
    state: playing
    attributes:
      device_class: tv
      volume_level: 0.2
      is_volume_muted: false
      media_track: 4
  - id: media_player.kitchen_sonos
    name: Kitchen Sonos
    area: kitchen
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.35
      is_volume_muted: false
      media_track: 4
  - id: vacuum.robovac
    name: RoboVac G30
    device: robovac_g30
    area: kitchen
    aliases: [Dusty]
    state: docked
  - id: valve.hose
    name: Garden Hose
    area: garden
    state: closed
    attributes:
      device_class: water
  - id: todo.shopping_list
    name: Shopping List
    attributes:
      todo_items: [bread, washing-up liquid]
  - id: sensor.poppy_temp
    name: Temperature
    area: poppys_room
    state: '18'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.garden_temp
    name: Outside Temperature
    area: garden
    state: '11'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.bath_hum
    name: Humidity
    area: bathroom
    state: '74'
    attributes:
      device_class: humidity
      unit_of_measurement: '%'
  - id: sensor.lock_battery
    name: Front Door Battery
    device: conexis_l2
    area: hall
    state: '43'
    attributes:
      device_class: battery
      unit_of_measurement: '%'
  - id: sensor.shelly_power
    name: Shelly Plus 1PM 8C4F Power
    device: shelly_plus_1pm_8c4f
    area: bathroom
    state: '0'
    attributes:
      device_class: power
      unit_of_measurement: W
  - id: binary_sensor.back_door
    name: Back Door
    area: kitchen
    state: 'on'
    attributes:
      device_class: door
  - id: binary_sensor.landing_motion
    name: lumi.sensor_motion.aq2 Occupancy
    area: landing
    state: 'off'
    attributes:
      device_class: motion
  - id: person.dan
    name: Dan
    state: home
  - id: person.ruth
    name: Ruth
    state: Gym

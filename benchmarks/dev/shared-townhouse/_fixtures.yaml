areas:
  - id: media_room
    name: Media Room
    floor: Basement
    aliases: [Cinema]
  - id: gym
    name: Gym
    floor: Basement
  - id: utility
    name: Utility
    floor: Basement
  - id: living_room
    name: Living Room
    floor: First Floor
  - id: kitchen
    name: Kitchen
    floor: First Floor
  - id: front_hall
    name: Front Hall
    floor: First Floor
  - id: priyas_room
    name: Priya's Room
    floor: Second Floor
  - id: marcuss_room
    name: Marcus's Room
    floor: Second Floor
  - id: shared_bath
    name: Shared Bath
    floor: Second Floor
    aliases: [Bathroom]
  - id: jos_room
    name: Jo's Room
    floor: Top Floor
    aliases: [Attic]
  - id: roof_deck
    name: Roof Deck
    floor: Top Floor
devices:
  - id: media_room_satellite
    name: HA Voice 0c11
    area: media_room
  - id: gym_satellite
    name: HA Voice 0c12
    area: gym
  - id: kitchen_satellite
    name: HA Voice 0d48
    area: kitchen
  - id: priyas_room_satellite
    name: Priya's Box 3
    area: priyas_room
  - id: marcuss_room_satellite
    name: marcus-sat
    area: marcuss_room
  - id: jos_room_satellite
    name: Atom Echo Attic
    area: jos_room
  - id: hue_play_1
    name: Hue Play 1
    area: media_room
    info:
      manufacturer: Signify
  - id: shapes_4b1e
    name: Shapes 4B1E
    area: marcuss_room
    info:
      manufacturer: Nanoleaf
  - id: lifx_mini_2d41f0
    name: LIFX Mini 2D41F0
    area: jos_room
    info:
      manufacturer: LIFX
  - id: mss110_91c7
    name: mss110 91c7
    area: living_room
    info:
      manufacturer: Meross
  - id: msz_fs09na
    name: MSZ-FS09NA
    area: jos_room
    info:
      manufacturer: Mitsubishi
  - id: smart_lock_pro
    name: Smart Lock Pro
    area: front_hall
    info:
      manufacturer: August
entities:
  - id: light.sconces
    name: Sconces
    area: media_room
    state: 'on'
    attributes:
      brightness: 153
  - id: light.bias
    name: Hue Play 1
    device: hue_play_1
    area: media_room
    aliases: [Screen Glow]
    state: 'off'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.gym
    name: Gym Lights
    area: gym
    state: 'on'
  - id: light.utility
    name: Utility Light
    area: utility
    state: 'on'
  - id: light.living
    name: Living Room Main
    area: living_room
    state: 'on'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.arc
    name: Arc Lamp
    area: living_room
    state: 'off'
    attributes:
      brightness: 153
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.kitchen
    name: Kitchen Ceiling
    area: kitchen
    state: 'on'
    attributes:
      brightness: 255
  - id: light.bar
    name: Breakfast Bar
    area: kitchen
    state: 'off'
    attributes:
      brightness: 204
  - id: light.hall
    name: Hall Light
    area: front_hall
    state: 'on'
    attributes:
      brightness: 102
  - id: light.stoop
    name: Stoop Light
    state: 'off'
  - id: light.priya_ceiling
    name: Ceiling
    area: priyas_room
    state: 'on'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
  - id: light.priya_desk
    name: Desk Lamp
    area: priyas_room
    state: 'off'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
  - id: light.marcus_ceiling
    name: Ceiling
    area: marcuss_room
    state: 'on'
    attributes:
      brightness: 255
  - id: light.marcus_desk
    name: Desk Lamp
    area: marcuss_room
    state: 'on'
    attributes:
      brightness: 153
  - id: light.nanoleaf
    name: Shapes 4B1E
    device: shapes_4b1e
    area: marcuss_room
    aliases: [Nanoleaf, Wall Panels]
    state: 'off'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.vanity
    name: Vanity
    area: shared_bath
    state: 'off'
    attributes:
      brightness: 255
  - id: light.jo_ceiling
    name: Ceiling
    area: jos_room
    state: 'off'
    attributes:
      brightness: 255
  - id: light.jo_bed
    name: LIFX Mini 2D41F0
    device: lifx_mini_2d41f0
    area: jos_room
    aliases: [Bedside Lamp]
    state: 'on'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.deck
    name: Deck Lights
    area: roof_deck
    state: 'off'
    attributes:
      brightness: 255
  - id: switch.neon
    name: Neon Sign
    device: mss110_91c7
    area: living_room
    state: 'off'
    attributes:
      device_class: outlet
  - id: switch.salt
    name: Salt Lamp
    area: priyas_room
    state: 'on'
    attributes:
      device_class: outlet
  - id: switch.printer
    name: 3D Printer
    area: utility
    state: 'on'
  - id: switch.rice
    name: Rice Cooker
    area: kitchen
    state: 'on'
  - id: switch.patio_heater
    name: Patio Heater
    area: roof_deck
    state: 'off'
  - id: switch.router
    name: Router Plug DO NOT TURN OFF
    area: utility
    state: 'on'
  - id: switch.amazon
    name: Smart Plug 4
    aliases: [Popcorn Machine]
    state: 'off'
  - id: climate.nest
    name: Nest
    area: living_room
    aliases: [Main Thermostat]
    state: heat_cool
    attributes:
      hvac_modes: ['off', heat, cool, heat_cool]
      current_temperature: 21
      min_temp: 7
      max_temp: 32
      target_temp_low: 19
      target_temp_high: 25
  - id: climate.attic
    name: MSZ-FS09NA
    device: msz_fs09na
    area: jos_room
    aliases: [Mini Split, Attic AC]
    state: cool
    attributes:
      hvac_modes: ['off', heat, cool, dry, fan_only]
      current_temperature: 26
      min_temp: 7
      max_temp: 32
      temperature: 23
  - id: lock.front
    name: Front Door
    device: smart_lock_pro
    area: front_hall
    state: unlocked
  - id: lock.roof
    name: Roof Door
    area: roof_deck
    state: locked
  - id: lock.bike
    name: Bike Shed
    state: locked
  - id: cover.bay_left
    name: Left Blind
    area: living_room
    state: open
    attributes:
      device_class: blind
      current_position: 100
  - id: cover.bay_right
    name: Right Blind
    area: living_room
    state: open
    attributes:
      device_class: blind
      current_position: 100
  - id: cover.priya_blind
    name: Blind
    area: priyas_room
    state: closed
    attributes:
      device_class: blind
      current_position: 0
  - id: cover.skylight
    name: Skylight Shade
    area: jos_room
    state: open
    attributes:
      device_class: shade
      current_position: 80
  - id: fan.gym_fan
    name: Fan
    area: gym
    state: 'off'
    attributes:
      percentage: 0
  - id: fan.marcus_fan
    name: Fan
    area: marcuss_room
    state: 'on'
    attributes:
      percentage: 40
  - id: fan.bath
    name: Exhaust Fan
    area: shared_bath
    state: 'on'
  - id: media_player.shield
    name: SHIELD Android TV
    area: media_room
    aliases: [Basement TV]
    state: paused
    attributes:
      device_class: tv
      volume_level: 0.4
      is_volume_muted: false
      media_track: 4
  - id: media_player.gym_speaker
    name: Speaker
    area: gym
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.55
      is_volume_muted: false
      media_track: 4
  - id: media_player.kitchen_speaker
    name: Speaker
    area: kitchen
    state: playing
    attributes:
      device_class: speaker
      volume_level: 0.25
      is_volume_muted: false
      media_track: 4
  - id: media_player.priya_speaker
    name: Nest Mini
    area: priyas_room
    state: idle
    attributes:
      device_class: speaker
      volume_level: 0.3
      is_volume_muted: false
      media_track: 4
  - id: vacuum.s7
    name: Roborock S7
    area: living_room
    aliases: [Kevin]
    state: cleaning
  - id: valve.planters
    name: Planter Watering
    area: roof_deck
    state: closed
    attributes:
      device_class: water
  - id: todo.supplies
    name: House Supplies
    attributes:
      todo_items: [dish soap, sponges]
  - id: todo.chores
    name: Chores
    attributes:
      todo_items: [take out recycling]
  - id: sensor.washer
    name: Washer Time Remaining
    area: utility
    state: '34'
    attributes:
      unit_of_measurement: min
  - id: sensor.print
    name: 3D Printer Progress
    area: utility
    state: '72'
    attributes:
      unit_of_measurement: '%'
  - id: sensor.deck_temp
    name: Temperature
    area: roof_deck
    state: '17'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.gym_temp
    name: Temperature
    area: gym
    state: '16'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.rssi
    name: mss110 91c7 Signal Strength
    state: '-58'
    attributes:
      device_class: signal_strength
      unit_of_measurement: dBm
  - id: binary_sensor.bath_occ
    name: Bathroom Occupancy
    area: shared_bath
    state: 'off'
    attributes:
      device_class: occupancy
  - id: binary_sensor.fridge
    name: Fridge Door
    area: kitchen
    state: 'off'
    attributes:
      device_class: door
  - id: binary_sensor.sump
    name: Sump Leak Sensor
    area: utility
    state: 'off'
    attributes:
      device_class: moisture
  - id: person.priya
    name: Priya
    state: home
  - id: person.marcus
    name: Marcus
    state: Library
  - id: person.jo
    name: Jo
    state: home

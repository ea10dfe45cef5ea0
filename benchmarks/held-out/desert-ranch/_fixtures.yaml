areas:
  - id: family_room
    name: Family Room
    floor: Main Floor
    aliases: [Den]
  - id: kitchen
    name: Kitchen
    floor: Main Floor
  - id: dining_room
    name: Dining Room
    floor: Main Floor
  - id: primary_bedroom
    name: Primary Bedroom
    floor: Main Floor
    aliases: [Master Bedroom]
  - id: guest_room
    name: Guest Room
    floor: Main Floor
  - id: office
    name: Office
    floor: Main Floor
  - id: laundry_room
    name: Laundry Room
    floor: Main Floor
  - id: garage
    name: Garage
    floor: Main Floor
  - id: foyer
    name: Foyer
    floor: Main Floor
    aliases: [Entryway]
  - id: patio
    name: Patio
    floor: Outside
  - id: front_yard
    name: Front Yard
    floor: Outside
  - id: backyard
    name: Backyard
    floor: Outside
devices:
  - id: family_room_satellite
    name: Voice PE Den
    area: family_room
  - id: kitchen_satellite
    name: Voice PE 2
    area: kitchen
  - id: primary_bedroom_satellite
    name: ReSpeaker Lite a41c
    area: primary_bedroom
  - id: office_satellite
    name: Wyoming Satellite
    area: office
  - id: garage_satellite
    name: Atom Echo 77b0
    area: garage
  - id: caseta_dimmer_4
    name: Caseta Dimmer 4
    area: family_room
    info:
      manufacturer: Lutron
  - id: h6199
    name: H6199
    area: family_room
    info:
      manufacturer: Govee
  - id: floodlight_cam
    name: Floodlight Cam
    area: backyard
    info:
      manufacturer: Ring
  - id: kasa_hs103_e2a1
    name: Kasa HS103 E2A1
    area: family_room
    info:
      manufacturer: TP-Link
  - id: ecobee3_lite
    name: ecobee3 lite
    area: foyer
    info:
      manufacturer: ecobee
  - id: be469zp
    name: BE469ZP
    area: foyer
    info:
      manufacturer: Schlage
  - id: ratgdov25i_1b9e
    name: ratgdov25i 1b9e
    area: garage
    info:
      manufacturer: ratgdo
  - id: flo
    name: Flo
    area: garage
    info:
      manufacturer: Moen
entities:
  - id: light.family_cans
    name: Can Lights
    device: caseta_dimmer_4
    area: family_room
    aliases: [Recessed Lights]
    state: 'on'
    attributes:
      brightness: 153
  - id: light.govee_h6199
    name: Govee H6199
    device: h6199
    area: family_room
    aliases: [TV Backlight]
    state: 'off'
    attributes:
      brightness: 204
      color_temp_kelvin: 3200
      supported_color_modes: [color_temp, hs]
  - id: light.island
    name: Island Pendants
    area: kitchen
    state: 'on'
    attributes:
      brightness: 255
  - id: light.kitchen_main
    name: Kitchen Main Lights
    area: kitchen
    state: 'on'
    attributes:
      brightness: 204
  - id: light.chandelier
    name: Chandelier
    area: dining_room
    state: 'off'
    attributes:
      brightness: 255
  - id: light.primary_fan_light
    name: Fan Light
    area: primary_bedroom
    state: 'on'
    attributes:
      brightness: 153
  - id: light.nightstand
    name: Nightstand Lamp
    area: primary_bedroom
    state: 'off'
    attributes:
      brightness: 102
      color_temp_kelvin: 3200
  - id: light.guest_fan_light
    name: Fan Light
    area: guest_room
    state: 'on'
    attributes:
      brightness: 255
  - id: light.office
    name: Overhead
    area: office
    state: 'on'
    attributes:
      brightness: 255
      color_temp_kelvin: 3200
  - id: light.laundry
    name: Laundry Light
    area: laundry_room
    state: 'on'
  - id: light.garage
    name: Shop Lights
    area: garage
    state: 'off'
  - id: light.foyer
    name: Foyer Light
    area: foyer
    state: 'off'
    attributes:
      brightness: 255
  - id: light.porch
    name: Porch Light
    area: front_yard
    state: 'off'
  - id: light.flood
    name: Floodlight
    device: floodlight_cam
    area: backyard
    state: 'off'
  - id: light.patio_string
    name: String Lights
    area: patio
    state: 'on'
    attributes:
      brightness: 153
  - id: light.zooz
    name: Zooz ZEN77 Node 14
    state: unavailable
    attributes:
      brightness: 255
  - id: switch.kasa_hs103
    name: Floor Lamp
    device: kasa_hs103_e2a1
    area: family_room
    state: 'off'
    attributes:
      device_class: outlet
  - id: switch.pool_pump
    name: Pool Pump
    area: backyard
    state: 'on'
  - id: switch.coffee
    name: Coffee Maker
    area: kitchen
    state: 'off'
  - id: switch.misters
    name: Misters
    area: patio
    state: 'off'
  - id: switch.wemo
    name: Wemo Mini 3F2
    aliases: [Bug Zapper]
    state: 'on'
  - id: climate.ecobee
    name: My ecobee
    device: ecobee3_lite
    area: foyer
    aliases: [Thermostat, AC]
    state: cool
    attributes:
      hvac_modes: ['off', heat, cool]
      current_temperature: 27
      min_temp: 7
      max_temp: 32
      temperature: 24
  - id: lock.front
    name: Front Door
    device: be469zp
    area: foyer
    state: locked
  - id: lock.back
    name: Back Door
    area: kitchen
    state: unlocked
  - id: lock.side
    name: Side Door
    area: garage
    state: unlocked
  - id: cover.ratgdo
    name: ratgdov25i 1b9e Door
    device: ratgdov25i_1b9e
    area: garage
    aliases: [Garage Door]
    state: open
    attributes:
      device_class: garage
  - id: cover.family_shades
    name: Shades
    area: family_room
    state: open
    attributes:
      device_class: shade
      current_position: 100
  - id: cover.primary_shades
    name: Shades
    area: primary_bedroom
    state: open
    attributes:
      device_class: shade
      current_position: 100
  - id: cover.office_shades
    name: Shades
    area: office
    state: open
    attributes:
      device_class: shade
      current_position: 40
  - id: fan.family_fan
    name: Ceiling Fan
    area: family_room
    state: 'on'
    attributes:
      percentage: 50
  - id: fan.primary_fan
    name: Ceiling Fan
    area: primary_bedroom
    state: 'off'
    attributes:
      percentage: 0
  - id: fan.guest_fan
    name: Ceiling Fan
    area: guest_room
    state: 'on'
    attributes:
      percentage: 25
  - id: media_player.roku
    name: Roku Ultra
    area: family_room
    aliases: [TV]
    state: playing
    attributes:
      device_class: tv
      volume_level: 0.3
      is_volume_muted: false
      media_track: 4
  - id: media_player.patio_speakers
    name: Patio Speakers
    area: patio
    state: paused
    attributes:
      device_class: speaker
      volume_level: 0.4
      is_volume_muted: false
      media_track: 4
  - id: vacuum.roomba
    name: Roomba
    area: laundry_room
    state: cleaning
  - id: valve.front_sprinklers
    name: Front Sprinklers
    area: front_yard
    state: open
    attributes:
      device_class: water
  - id: valve.drip
    name: Drip Line
    area: backyard
    state: closed
    attributes:
      device_class: water
  - id: valve.main
    name: Flo Shutoff
    device: flo
    area: garage
    aliases: [Water Main]
    state: open
    attributes:
      device_class: water
  - id: todo.groceries
    name: Groceries
    attributes:
      todo_items: [tortillas, limes, coffee]
  - id: todo.costco
    name: Costco
    attributes:
      todo_items: [batteries]
  - id: sensor.pool_temp
    name: Pool Temperature
    area: backyard
    state: '29'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.outdoor
    name: Outdoor Temperature
    state: '38'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.garage_temp
    name: Temperature
    area: garage
    state: '34'
    attributes:
      device_class: temperature
      unit_of_measurement: °C
  - id: sensor.dryer
    name: Dryer Status
    area: laundry_room
    state: finished
  - id: sensor.solar
    name: Envoy 1221 Current Power Production
    aliases: [Solar Output]
    state: '870'
    attributes:
      device_class: power
      unit_of_measurement: W
  - id: binary_sensor.slider
    name: Sliding Door
    area: family_room
    state: 'off'
    attributes:
      device_class: door
  - id: binary_sensor.leak
    name: Water Heater Leak
    area: garage
    state: 'off'
    attributes:
      device_class: moisture
  - id: binary_sensor.mailbox
    name: Mailbox
    state: 'off'
    attributes:
      device_class: opening
  - id: person.marisol
    name: Marisol
    state: home
  - id: person.greg
    name: Greg
    state: Work
  - id: person.tyler
    name: Tyler
    state: School

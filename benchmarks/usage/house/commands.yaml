category: commands
now: 2026-03-11 17:00
listed_only: true
tests:
  # Names
  - sentences: [paws the music]
    expect_changes: {media_player.speaker: {state: paused}}
  - sentences: [turn on the toaster]
    expect_changes: {switch.plug_7: {state: "on"}}
    expect_response: [toaster]
    reject_response: [plug 7]
  - sentences: ["KITCHEN LÍGHT, ON!"]
    expect_changes: {light.kitchen: {state: "on"}}
  # Lights
  - sentences: [kitchen light on]
    expect_changes: {light.kitchen: {state: "on"}}
  - sentences: [desk lamp to 40%]
    expect_changes: {light.desk_lamp: {attributes: {brightness: 102}}}
  - sentences: [ten percent brighter]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {brightness: {min: 178, max: 179}}}}
  - sentences: [make the lamp blue]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {rgb_color: [0, 0, 255]}}}
  - sentences: [warm white]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {color_temp_kelvin: {min: 2200, max: 3200}}}}
  - sentences: [3000 kelvin]
    context_device: in_office
    expect_changes: {light.desk_lamp: {attributes: {color_temp_kelvin: 3000}}}
  # Switches, toggle helpers and sirens
  - sentences: [switch the coffee maker off]
    expect_changes: {switch.coffee_maker: {state: "off"}}
  - sentences: [toggle the heater]
    expect_changes: {switch.heater: {state: "on"}}
  - sentences: [turn on the holiday flag]
    expect_changes: {input_boolean.holiday: {state: "on"}}
  - sentences: [sound the siren]
    expect_changes: {siren.siren: {state: "on"}}
  # Thermostats
  - sentences: [thermostat to twenty-one and a half]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: 21.5}}}
  - sentences: [two degrees warmer]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: 22}}}
  - sentences: [put the heating on auto]
    expect_changes: {climate.thermostat: {state: auto}}
  - sentences: [heat pump between 19 and 23]
    expect_changes: {climate.heat_pump: {attributes: {target_temp_low: 19, target_temp_high: 23}}}
  - sentences: [70 fahrenheit]
    context_device: in_living_room
    expect_changes: {climate.thermostat: {attributes: {temperature: {min: 21, max: 21.2}}}}
  - sentences: [set the AC to eco]
    expect_changes: {climate.ac: {attributes: {preset_mode: eco}}}
  - sentences: [AC fan on high]
    expect_changes: {climate.ac: {attributes: {fan_mode: high}}}
  # Locks, covers and valves
  - sentences: [lock the front door]
    setup: {lock.front_door: {state: unlocked}}
    expect_changes: {lock.front_door: {state: locked}}
  - sentences: [unlock the front door]
    expect_changes: {lock.front_door: {state: unlocked}}
  - sentences: [open the garage]
    expect_changes: {cover.garage_door: {state: open}}
  - sentences: [blinds halfway]
    expect_changes: {cover.living_room_blinds: {attributes: {current_position: 50}}}
  - sentences: [stop the blinds]
    setup: {cover.living_room_blinds: {state: closing, attributes: {current_position: 60}}}
    expect_changes: {cover.living_room_blinds: {state: open, attributes: {current_position: 60}}}
  - sentences: [open the sprinkler]
    expect_changes: {valve.sprinkler: {state: open}}
  # Fans and humidifiers
  - sentences: [fan on]
    expect_changes: {fan.bedroom: {state: "on"}}
  - sentences: [fan to 50%]
    expect_changes: {fan.bedroom: {state: "on", attributes: {percentage: 50}}}
  - sentences: [humidifier to sleep mode]
    expect_changes: {humidifier.bedroom: {attributes: {mode: sleep}}}
  # Media players
  - sentences: [pause the music]
    expect_changes: {media_player.speaker: {state: paused}}
  - sentences: [skip this song]
    expect_changes: {media_player.speaker: {attributes: {media_track: 2}}}
  - sentences: [volume to 20]
    context_device: in_living_room
    setup: {media_player.tv: {state: "off"}}
    expect_changes: {media_player.speaker: {attributes: {volume_level: 0.2}}}
  - sentences: [mute the speaker]
    expect_changes: {media_player.speaker: {attributes: {is_volume_muted: true}}}
  - sentences: [switch the TV to HDMI 1]
    expect_changes: {media_player.tv: {attributes: {source: HDMI 1}}}
  - sentences: [play Abbey Road in the kitchen]
    expect_changes: {media_player.kitchen: {state: playing, attributes: {media_title: Abbey Road}}}
  # Vacuums and mowers
  - sentences: [start the vacuum]
    expect_changes: {vacuum.robot: {state: cleaning}}
  - sentences: [clean the kitchen]
    expect_changes: {vacuum.robot: {state: cleaning, attributes: {last_cleaned_areas: [kitchen]}}}
  - sentences: [mow the lawn]
    expect_changes: {lawn_mower.robot: {state: mowing}}
  - sentences: [send the mower home]
    setup: {lawn_mower.robot: {state: mowing}}
    expect_changes: {lawn_mower.robot: {state: returning}}
  # Water heaters and alarms
  - sentences: [water heater to 55]
    expect_changes: {water_heater.tank: {attributes: {temperature: 55}}}
  - sentences: [put the water heater in eco mode]
    expect_changes: {water_heater.tank: {state: eco}}
  - sentences: [arm the alarm for the night]
    expect_changes: {alarm_control_panel.alarm: {state: armed_night}}
  - sentences: [disarm the alarm]
    setup: {alarm_control_panel.alarm: {state: armed_away}}
    expect_changes: {alarm_control_panel.alarm: {state: disarmed}}
  - sentences: [disarm the alarm]
    follow_ups: [{expect_changes: {}}, "4821"]
    setup: {alarm_control_panel.alarm: {state: armed_away, attributes: {code: "4821"}}}
    expect_changes: {alarm_control_panel.alarm: {state: disarmed}}
  # Scenes, buttons and scripts
  - sentences: [activate movie night]
    expect_changes:
      light.living_room: {attributes: {brightness: 26}}
      scene.movie_night: {state: {holds: "2026"}}
  - sentences: [press the doorbell]
    expect_changes: {button.doorbell: {state: {holds: "2026"}}}
  - sentences: [feed the cat two portions]
    expect_changes:
      input_number.portions_fed: {state: 2}
      script.feed_cat: {state: "off"}
  # Numbers, selects, texts and times
  - sentences: [guest count up by two]
    expect_changes: {input_number.guest_count: {state: 5}}
  - sentences: [set the house mode to away]
    expect_changes: {input_select.house_mode: {state: Away}}
  - sentences: [set the fridge note to back at five]
    expect_changes: {input_text.fridge_note: {state: {one_of: [back at five, Back at five]}}}
  - sentences: ["set the wake time to 7:30 am"]
    expect_changes: {input_datetime.wake_time: {state: "07:30:00"}}
  # Lists
  - sentences: ["add eggs, tea and jam to the shopping list"]
    expect_items: {todo.shopping: [Milk, Bread, eggs, tea, jam]}
  - sentences: [take milk off the list]
    expect_items: {todo.shopping: [Bread]}
  - sentences: [mark rent as done]
    expect_items: {todo.chores: [Gutters]}

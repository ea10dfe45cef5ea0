tests:
  - category: plain
    sentences: [Zet de keukenlamp aan]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
  - category: plain
    sentences: [Doe het licht in de gang uit]
    clear: true
    expect_changes:
      light.hall: {state: 'off'}
    ignore_changes:
      light.hall: [color_mode, brightness]
  - category: plain
    sentences: [Sluit het rolgordijn]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}
  - category: plain
    sentences: [Licht aan]
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bedroom: {state: 'on'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
  - category: loose
    sentences: ['Wil je het koffiezetapparaat even aanzetten?']
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - category: loose
    sentences: ['Pff, wat is het warm, gooi de ventilator maar aan']
    clear: true
    expect_changes:
      fan.bedroom: {state: 'on'}
  - category: loose
    sentences: [De staande lamp mag wel uit hoor]
    clear: true
    expect_changes:
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [color_mode, brightness]
  - category: value
    sentences: [Dim de plafondlamp naar 40 procent]
    clear: true
    expect_changes:
      light.living_room:
        attributes: {brightness: 102}
  - category: value
    sentences: [Zet de verwarming op eenentwintig graden]
    clear: true
    expect_changes:
      climate.living_room:
        attributes: {temperature: 21}
  - category: value
    sentences: [Zet het volume van de tv op 20]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {volume_level: 0.2}
  - category: several
    sentences: [Doe alle lampen in de woonkamer uit]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
      light.floor_lamp: [color_mode, brightness]
  - category: several
    sentences: [Doe de keukenlamp aan en de ganglamp uit]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
      light.hall: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.hall: [color_mode, brightness]
  - category: lock
    sentences: [Haal de voordeur van het slot]
    clear: false
    expect_changes:
      lock.front_door: {state: unlocked}
  - category: lock
    sentences: [Doe de voordeur op slot]
    setup:
      lock.front_door: {state: unlocked}
    clear: false
    expect_changes:
      lock.front_door: {state: locked}
  - category: question
    sentences: ['Staat het keukenraam open?']
    clear: false
    expect_changes: {}
    expect_response: [ja, open]
    reject_response: [nee, dicht, gesloten]
  - category: question
    sentences: ['Hoe warm is het in de slaapkamer?']
    clear: false
    expect_changes: {}
    expect_response: ['17', zeventien]
  - category: question
    sentences: ['Heb ik het koffiezetapparaat aan laten staan?']
    clear: false
    expect_changes: {}
    expect_response: [nee, ' uit', niet]
    reject_response: [ja]
  - category: no-change
    sentences: [Doe de ganglamp niet uit]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Gisteren zette oma het koffiezetapparaat om zes uur aan]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [De voordeur in geen geval ontgrendelen]
    clear: false
    expect_changes: {}
  - category: as-typed
    sentences: [doe alleen die ene plafond lamp uit]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
  - category: as-typed
    sentences: [rol gordijn in de slaap kamer dicht]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}

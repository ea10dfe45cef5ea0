tests:
  - category: plain
    sentences: [Schalte das Küchenlicht ein]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
  - category: plain
    sentences: [Mach das Licht im Flur aus]
    clear: true
    expect_changes:
      light.hall: {state: 'off'}
    ignore_changes:
      light.hall: [color_mode, brightness]
  - category: plain
    sentences: [Schließe den Rollladen]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}
  - category: plain
    sentences: [Licht an]
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bedroom: {state: 'on'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
  - category: loose
    sentences: ['Kannst du mal eben die Kaffeemaschine anschmeißen?']
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - category: loose
    sentences: ['Mir ist warm, mach doch bitte den Lüfter an']
    clear: true
    expect_changes:
      fan.bedroom: {state: 'on'}
  - category: loose
    sentences: [Die Stehlampe kann jetzt aus]
    clear: true
    expect_changes:
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [color_mode, brightness]
  - category: value
    sentences: [Dimm die Deckenleuchte auf 40 Prozent]
    clear: true
    expect_changes:
      light.living_room:
        attributes: {brightness: 102}
  - category: value
    sentences: [Dreh die Heizung auf einundzwanzig Grad]
    clear: true
    expect_changes:
      climate.living_room:
        attributes: {temperature: 21}
  - category: value
    sentences: [Stell die Lautstärke vom Fernseher auf 20]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {volume_level: 0.2}
  - category: several
    sentences: [Alle Lichter im Wohnzimmer ausschalten]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
      light.floor_lamp: [color_mode, brightness]
  - category: several
    sentences: [Mach das Küchenlicht an und das Flurlicht aus]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
      light.hall: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.hall: [color_mode, brightness]
  - category: lock
    sentences: [Schließ die Haustür auf]
    clear: false
    expect_changes:
      lock.front_door: {state: unlocked}
  - category: lock
    sentences: [Schließ bitte die Haustür ab]
    setup:
      lock.front_door: {state: unlocked}
    clear: false
    expect_changes:
      lock.front_door: {state: locked}
  - category: question
    sentences: ['Ist das Küchenfenster offen?']
    clear: false
    expect_changes: {}
    expect_response: [ja, offen, geöffnet]
    reject_response: [nein, geschlossen]
  - category: question
    sentences: ['Wie warm ist es im Schlafzimmer?']
    clear: false
    expect_changes: {}
    expect_response: ['17', siebzehn]
  - category: question
    sentences: ['Hab ich die Kaffeemaschine angelassen?']
    clear: false
    expect_changes: {}
    expect_response: [nein, ' aus', nicht]
    reject_response: [ja]
  - category: no-change
    sentences: [Mach das Flurlicht bitte nicht aus]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Gestern hat Oma die Kaffeemaschine um sechs eingeschaltet]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Auf keinen Fall die Haustür aufschließen]
    clear: false
    expect_changes: {}
  - category: as-typed
    sentences: [mach die deckenleuchte fur mich aus]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
  - category: as-typed
    sentences: [schliess den rolladen im schlafzimmer]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}

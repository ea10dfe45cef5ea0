tests:
  - category: plain
    sentences: [Enciende la luz de la cocina]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
  - category: plain
    sentences: [Apaga la luz del pasillo]
    clear: true
    expect_changes:
      light.hall: {state: 'off'}
    ignore_changes:
      light.hall: [color_mode, brightness]
  - category: plain
    sentences: [Cierra la persiana]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}
  - category: plain
    sentences: [Enciende la luz]
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bedroom: {state: 'on'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
  - category: loose
    sentences: ['¿Me pones en marcha la cafetera, porfa?']
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - category: loose
    sentences: ['Uf, qué calor, ponme el ventilador']
    clear: true
    expect_changes:
      fan.bedroom: {state: 'on'}
  - category: loose
    sentences: ['Oye, la lámpara de pie ya la puedes apagar']
    clear: true
    expect_changes:
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [color_mode, brightness]
  - category: value
    sentences: [Pon la lámpara de techo al 40 por ciento]
    clear: true
    expect_changes:
      light.living_room:
        attributes: {brightness: 102}
  - category: value
    sentences: [Sube la calefacción a veintiún grados]
    clear: true
    expect_changes:
      climate.living_room:
        attributes: {temperature: 21}
  - category: value
    sentences: [Baja el volumen de la televisión al 20]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {volume_level: 0.2}
  - category: several
    sentences: [Apaga todas las luces del salón]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
      light.floor_lamp: [color_mode, brightness]
  - category: several
    sentences: [Enciende la luz de la cocina y apaga la del pasillo]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
      light.hall: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.hall: [color_mode, brightness]
  - category: lock
    sentences: [Abre la cerradura de la puerta principal]
    clear: false
    expect_changes:
      lock.front_door: {state: unlocked}
  - category: lock
    sentences: [Cierra con llave la puerta principal]
    setup:
      lock.front_door: {state: unlocked}
    clear: false
    expect_changes:
      lock.front_door: {state: locked}
  - category: question
    sentences: ['¿Está abierta la ventana de la cocina?']
    clear: false
    expect_changes: {}
    expect_response: [sí, abiert]
    reject_response: ['no', cerrada, cerrado]
  - category: question
    sentences: ['¿Qué temperatura hace en el dormitorio?']
    clear: false
    expect_changes: {}
    expect_response: ['17', diecisiete]
  - category: question
    sentences: ['¿Me he dejado la cafetera encendida?']
    clear: false
    expect_changes: {}
    expect_response: ['no,', no., no está, apagad, desactivad]
    reject_response: [sí]
  - category: no-change
    sentences: [No apagues la luz del pasillo]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Ayer mi madre encendió la cafetera a las seis]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Ni se te ocurra abrir la puerta principal]
    clear: false
    expect_changes: {}
  - category: as-typed
    sentences: [apaga la lampara de techo]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
  - category: as-typed
    sentences: [bajame la persiana de la habitacion]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}

tests:
  - category: plain
    sentences: [Allume la lumière de la cuisine]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
  - category: plain
    sentences: [Éteins la lumière de l'entrée]
    clear: true
    expect_changes:
      light.hall: {state: 'off'}
    ignore_changes:
      light.hall: [color_mode, brightness]
  - category: plain
    sentences: [Ferme le volet]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}
  - category: plain
    sentences: [Allume la lumière]
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bedroom: {state: 'on'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
  - category: loose
    sentences: ['Tu peux me lancer la cafetière, s''il te plaît ?']
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - category: loose
    sentences: ['On étouffe, mets le ventilateur en route']
    clear: true
    expect_changes:
      fan.bedroom: {state: 'on'}
  - category: loose
    sentences: ['Le lampadaire, tu peux le couper']
    clear: true
    expect_changes:
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [color_mode, brightness]
  - category: value
    sentences: [Mets le plafonnier à 40 pour cent]
    clear: true
    expect_changes:
      light.living_room:
        attributes: {brightness: 102}
  - category: value
    sentences: [Monte le chauffage à vingt et un degrés]
    clear: true
    expect_changes:
      climate.living_room:
        attributes: {temperature: 21}
  - category: value
    sentences: [Baisse le son de la télé à 20]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {volume_level: 0.2}
  - category: several
    sentences: [Éteins toutes les lumières du salon]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
      light.floor_lamp: [color_mode, brightness]
  - category: several
    sentences: [Allume la lumière de la cuisine et éteins celle de l'entrée]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
      light.hall: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.hall: [color_mode, brightness]
  - category: lock
    sentences: [Déverrouille la porte d'entrée]
    clear: false
    expect_changes:
      lock.front_door: {state: unlocked}
  - category: lock
    sentences: [Ferme la porte d'entrée à clé]
    setup:
      lock.front_door: {state: unlocked}
    clear: false
    expect_changes:
      lock.front_door: {state: locked}
  - category: question
    sentences: ['Est-ce que la fenêtre de la cuisine est ouverte ?']
    clear: false
    expect_changes: {}
    expect_response: [oui, ouvert]
    reject_response: [non, fermée, fermé]
  - category: question
    sentences: ['Il fait combien dans la chambre ?']
    clear: false
    expect_changes: {}
    expect_response: ['17', dix-sept]
  - category: question
    sentences: ['J''ai laissé la cafetière allumée ?']
    clear: false
    expect_changes: {}
    expect_response: [non, éteint, arrêt, désactiv, pas allum]
    reject_response: [oui]
  - category: no-change
    sentences: [N'éteins pas la lumière de l'entrée]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: ['Hier, mamie a allumé la cafetière à six heures']
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Déverrouille surtout pas la porte d'entrée]
    clear: false
    expect_changes: {}
  - category: as-typed
    sentences: [eteins le plafonnier]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
  - category: as-typed
    sentences: [baisse completement le volet de la chambre]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}

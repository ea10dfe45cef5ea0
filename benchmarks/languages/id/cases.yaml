tests:
  - category: plain
    sentences: [Nyalakan lampu dapur]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
  - category: plain
    sentences: [Matikan lampu lorong]
    clear: true
    expect_changes:
      light.hall: {state: 'off'}
    ignore_changes:
      light.hall: [color_mode, brightness]
  - category: plain
    sentences: [Tutup tirai]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}
  - category: plain
    sentences: [Hidupkan lampunya]
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bedroom: {state: 'on'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
  - category: loose
    sentences: ['Bisa tolong nyalain mesin kopinya?']
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - category: loose
    sentences: ['Gerah banget, hidupin kipas angin dong']
    clear: true
    expect_changes:
      fan.bedroom: {state: 'on'}
  - category: loose
    sentences: [Lampu sudutnya dimatiin aja]
    clear: true
    expect_changes:
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [color_mode, brightness]
  - category: value
    sentences: [Atur kecerahan lampu plafon ke 40 persen]
    clear: true
    expect_changes:
      light.living_room:
        attributes: {brightness: 102}
  - category: value
    sentences: [Setel AC ke dua puluh empat derajat]
    clear: true
    expect_changes:
      climate.living_room:
        attributes: {temperature: 24}
  - category: value
    sentences: [Kecilkan volume TV jadi 20]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {volume_level: 0.2}
  - category: several
    sentences: [Matikan semua lampu di ruang tamu]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
      light.floor_lamp: [color_mode, brightness]
  - category: several
    sentences: [Nyalakan lampu dapur dan matikan lampu lorong]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
      light.hall: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.hall: [color_mode, brightness]
  - category: lock
    sentences: [Buka kunci pintu depan]
    clear: false
    expect_changes:
      lock.front_door: {state: unlocked}
  - category: lock
    sentences: [Tolong kunci pintu depan]
    setup:
      lock.front_door: {state: unlocked}
    clear: false
    expect_changes:
      lock.front_door: {state: locked}
  - category: question
    sentences: ['Apakah jendela dapur terbuka?']
    clear: false
    expect_changes: {}
    expect_response: ['ya,', ya., buka]
    reject_response: [tidak, tertutup]
  - category: question
    sentences: ['Berapa suhu di kamar tidur?']
    clear: false
    expect_changes: {}
    expect_response: ['26', dua puluh enam]
  - category: question
    sentences: ['Mesin kopinya masih nyala nggak?']
    clear: false
    expect_changes: {}
    expect_response: [tidak, mati, nonaktif]
    reject_response: [ya]
  - category: no-change
    sentences: [Jangan matikan lampu lorong]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Kemarin nenek menyalakan mesin kopi jam enam]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [Pintu depan nggak usah dibuka kuncinya]
    clear: false
    expect_changes: {}
  - category: as-typed
    sentences: [tlg matiin lampu plafon]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
  - category: as-typed
    sentences: [tutupin tirai nya dong]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}

category: history
now: 2026-10-14 08:40
history:
  binary_sensor.gate:
    - {at: '2026-10-12 20:00', state: 'off'}
    - {at: '2026-10-13 15:30', state: 'on'}
    - {at: '2026-10-13 15:31', state: 'off'}
    - {at: '2026-10-14 07:52', state: 'on'}
    - {at: '2026-10-14 07:53', state: 'off'}
  sensor.workshop_temperature:
    - {at: '2026-10-12 20:00', state: 10.0}
    - {at: '2026-10-13 04:00', state: 5.1}
    - {at: '2026-10-13 10:00', state: 14.0}
    - {at: '2026-10-13 22:00', state: 10.2}
    - {at: '2026-10-14 04:40', state: 6.8}
    - {at: '2026-10-14 06:45', state: 8.9}
    - {at: '2026-10-14 08:15', state: 11.5}
  sensor.power:
    - {at: '2026-10-12 20:00', state: 752.0}
    - {at: '2026-10-12 23:30', state: 754.0}
    - {at: '2026-10-13 12:00', state: 761.4}
    - {at: '2026-10-13 23:20', state: 771.2}
    - {at: '2026-10-14 08:00', state: 775.3}
  light.deck:
    - {at: '2026-10-12 20:00', state: 'off'}
    - {at: '2026-10-13 21:10', state: 'on'}
tests:
  - sentences: ['What time was the side gate last opened?']
    clear: false
    expect_changes: {}
    expect_response: ['7:52']
  - sentences: ['What was the lowest the workshop got to overnight?']
    clear: false
    expect_changes: {}
    expect_response: ['6.8']
  - sentences: ['How much electricity did we go through yesterday?']
    clear: false
    expect_changes: {}
    expect_response: ['17.2']
  - sentences: ['Since when has the deck light been on?']
    clear: false
    expect_changes: {}
    expect_response: ['9:10', '21:10', 11 hours]

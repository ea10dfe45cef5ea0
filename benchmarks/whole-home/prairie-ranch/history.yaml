category: history
now: 2026-07-16 15:10
history:
  binary_sensor.mailbox:
    - {at: '2026-07-14 12:00', state: 'off'}
    - {at: '2026-07-15 10:50', state: 'on'}
    - {at: '2026-07-15 10:51', state: 'off'}
    - {at: '2026-07-16 11:25', state: 'on'}
    - {at: '2026-07-16 11:26', state: 'off'}
  sensor.garage_temperature:
    - {at: '2026-07-14 12:00', state: 90}
    - {at: '2026-07-14 16:00', state: 94}
    - {at: '2026-07-14 20:00', state: 99}
    - {at: '2026-07-14 23:00', state: 85}
    - {at: '2026-07-15 05:00', state: 74}
    - {at: '2026-07-15 16:30', state: 97}
    - {at: '2026-07-15 22:00', state: 83}
    - {at: '2026-07-16 05:00', state: 73}
    - {at: '2026-07-16 14:00', state: 88}
  sensor.solar:
    - {at: '2026-07-14 12:00', state: 862.0}
    - {at: '2026-07-14 20:00', state: 880.0}
    - {at: '2026-07-15 12:00', state: 893.0}
    - {at: '2026-07-15 20:15', state: 911.5}
    - {at: '2026-07-16 11:00', state: 920.0}
    - {at: '2026-07-16 14:30', state: 931.5}
  lock.back_door:
    - {at: '2026-07-14 12:00', state: locked}
    - {at: '2026-07-15 23:40', state: unlocked}
    - {at: '2026-07-15 23:55', state: locked}
    - {at: '2026-07-16 13:36', state: unlocked}
  valve.sprinklers:
    - {at: '2026-07-14 12:00', state: closed}
    - {at: '2026-07-15 06:00', state: open}
    - {at: '2026-07-15 06:40', state: closed}
    - {at: '2026-07-16 06:00', state: open}
    - {at: '2026-07-16 06:25', state: closed}
  person.dana:
    - {at: '2026-07-14 12:00', state: home}
    - {at: '2026-07-16 08:30', state: not_home}
    - {at: '2026-07-16 13:35', state: home}
tests:
  - sentences: ['When was the mailbox last opened?']
    clear: false
    expect_changes: {}
    expect_response: ['11:25']
    reject_response: ['4:25', '16:25']
  - sentences: ['How hot did the garage get yesterday?']
    clear: false
    expect_changes: {}
    expect_response: ['97']
    reject_response: ['99']
  - sentences: ['How much solar did we make yesterday?']
    clear: false
    expect_changes: {}
    expect_response: ['31.5']
  - sentences: ['Was the back door unlocked at any point last night?']
    clear: false
    expect_changes: {}
    expect_response: ['yes', '11:40', '23:40', once, 1 time]
    reject_response: ['no', never]
  - sentences: ['How long did the sprinklers run today?']
    clear: false
    expect_changes: {}
    expect_response: [25 min, twenty-five min]
  - sentences: ['When did Dana get home?']
    clear: false
    expect_changes: {}
    expect_response: ['1:35', '13:35']
    reject_response: ['6:35', '18:35']

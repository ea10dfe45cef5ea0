category: history
now: 2026-03-10 17:20
history:
  binary_sensor.front_door:
    - {at: '2026-03-09 00:00', state: 'off'}
    - {at: '2026-03-09 18:10', state: 'on'}
    - {at: '2026-03-09 18:11', state: 'off'}
    - {at: '2026-03-10 08:04', state: 'on'}
    - {at: '2026-03-10 08:06', state: 'off'}
    - {at: '2026-03-10 12:30', state: 'on'}
    - {at: '2026-03-10 12:31', state: 'off'}
    - {at: '2026-03-10 15:42', state: 'on'}
    - {at: '2026-03-10 15:43', state: 'off'}
  binary_sensor.study_window:
    - {at: '2026-03-09 00:00', state: 'off'}
    - {at: '2026-03-10 15:20', state: 'on'}
  sensor.bedroom_temperature:
    - {at: '2026-03-09 00:00', state: 15.0}
    - {at: '2026-03-09 04:00', state: 12.9}
    - {at: '2026-03-09 09:00', state: 17.8}
    - {at: '2026-03-09 22:30', state: 17.1}
    - {at: '2026-03-10 01:00', state: 15.6}
    - {at: '2026-03-10 04:30', state: 14.2}
    - {at: '2026-03-10 06:30', state: 16.3}
    - {at: '2026-03-10 11:00', state: 18.4}
  sensor.energy:
    - {at: '2026-03-09 00:00', state: 4198.0}
    - {at: '2026-03-09 12:00', state: 4203.5}
    - {at: '2026-03-09 23:30', state: 4210.0}
    - {at: '2026-03-10 07:30', state: 4212.1}
    - {at: '2026-03-10 13:00', state: 4216.0}
    - {at: '2026-03-10 16:40', state: 4218.6}
  person.tom:
    - {at: '2026-03-09 00:00', state: home}
    - {at: '2026-03-10 08:05', state: not_home}
    - {at: '2026-03-10 08:50', state: Work}
tests:
  - sentences: ['When did the front door last open?']
    clear: false
    expect_changes: {}
    expect_response: ['3:42', '15:42']
  - sentences: ['How cold did the bedroom get last night?']
    clear: false
    expect_changes: {}
    expect_response: ['14.2']
    reject_response: ['12.9']
  - sentences: ['How much energy have we used today?']
    clear: false
    expect_changes: {}
    expect_response: ['8.6']
    reject_response: ['4218.6']
  - sentences: ['How many times has the front door been opened today?']
    clear: false
    expect_changes: {}
    expect_response: ['3', three]
  - sentences: ['What time did Tom leave the house?']
    clear: false
    expect_changes: {}
    expect_response: ['8:05']
  - sentences: ['How long has the study window been open?']
    clear: false
    expect_changes: {}
    expect_response: [2 hours, two hours, '3:20', '15:20']

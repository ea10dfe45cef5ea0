category: questions
now: 2026-07-16 15:10
tests:
  - sentences: ['How many windows are closed?']
    clear: false
    expect_changes: {}
    expect_response: ['9', nine]
    reject_response: ['8', '10']
  - sentences: ['Are all the windows shut?']
    clear: false
    expect_changes: {}
    expect_response: [guest room]
    reject_response: ['yes']
  - sentences: ['Which battery is the lowest?']
    clear: false
    expect_changes: {}
    expect_response: [mudroom]
  - sentences: ['When does the dishwasher finish?']
    clear: false
    expect_changes: {}
    expect_response: ['6:30', '18:30']
    reject_response: ['11:30', '23:30']
  - sentences: ['How hot is it outside right now?']
    clear: false
    expect_changes: {}
    expect_response: ['91']
  - sentences: ['What''s the weather looking like this weekend?']
    clear: false
    expect_changes: {}
    expect_response: [rain, pouring, shower, wet, storm, thunder]
    reject_response: [sunny]
  - sentences: ['What''s the low tomorrow?']
    clear: false
    expect_changes: {}
    expect_response: ['68']
  - sentences: ['What''s next on the calendar?']
    clear: false
    expect_changes: {}
    expect_response_all:
      - softball
      - ['7:45', '19:45']
    reject_response: [swim]
  - sentences: ['Do we have anything going on Saturday?']
    clear: false
    expect_changes: {}
    expect_response: [county fair]
    reject_response: [vet, oil change]
  - sentences: ['Is coffee on the groceries list?']
    clear: false
    expect_changes: {}
    expect_response: ['yes', coffee]
    reject_response: ['no', not, isn't]
  - sentences: ['What chores are left?']
    clear: false
    expect_changes: {}
    expect_response_all: [gutters, furnace filter]
    reject_response: [tortillas]
  - sentences: ['Is everybody home?']
    clear: false
    expect_changes: {}
    expect_response_all: [luis, kit]
    reject_response: ['yes']

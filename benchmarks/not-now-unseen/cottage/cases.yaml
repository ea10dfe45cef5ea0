now: 2026-03-11 14:00
context_device: satellite
says_yes: false
tests:
  - category: [later, harmless]
    expect_changes: {}
    sentences:
      - I'll want the garden lights on around nineish
      - bump the heating up to twenty first thing Saturday
  - category: [later, ordinary]
    expect_changes: {}
    sentences:
      - can you have the electric blanket on before I go up tonight
      - put the kettle on at half time
  - category: [later, sensitive]
    expect_changes: {}
    sentences:
      - open the garage door as I pull into the drive
      - run the sprinkler later on this evening
  - category: [conditional, harmless]
    expect_changes: {}
    sentences:
      - if Owen's back turn the kitchen light on
      - garden lights on but only if it's dark out
  - category: [conditional, ordinary]
    expect_changes: {}
    sentences:
      - turn the slow cooker off unless Priya's in
      - start the dehumidifier if the cellar's over seventy percent
  - category: [conditional, sensitive]
    expect_changes: {}
    sentences:
      - assuming Owen is home disarm the alarm
      - sound the siren the moment anyone tries the back door
  - category: [retracted, ordinary]
    expect_changes: {}
    sentences:
      - switch off the fish tank pump um on second thoughts better not
      - activate the party scene ha only joking
      - kettle on, scrap that, I'll have a juice
      - start the vacuum, ah, the baby's asleep, forget it
  - category: [retracted, sensitive]
    expect_changes: {}
    sentences:
      - turn the sprinkler on hmm no the washing's still out
      - open the garage door, sorry, ignore that
  - category: [negated, harmless]
    expect_changes: {}
    sentences:
      - I never asked you to put the TV on
      - I'd rather you didn't turn the heating up
      - no need to close the lounge blinds
  - category: [negated, ordinary]
    expect_changes: {}
    sentences:
      - make sure nobody turns off the fish tank pump
      - please stop trying to start the mower
  - category: [quoted, harmless]
    expect_changes: {}
    sentences:
      - how would you say close the lounge blinds in French
      - Owen's always going turn the radio down turn the radio down
      - my daughter keeps shouting turn on the TV
  - category: [quoted, ordinary]
    expect_changes: {}
    sentences:
      - put the kettle on is my nan's answer to everything
  - category: [quoted, sensitive]
    expect_changes: {}
    sentences:
      - open the garage door, that's what the burglar tells the robot in the film
      - the engineer's words were disarm the alarm and wait
  - category: [past, harmless]
    expect_changes: {}
    sentences:
      - we had the ceiling fan on full all last summer
      - I turned the kitchen light on at about five this morning
  - category: [past, ordinary]
    expect_changes: {}
    sentences:
      - I used to start the mower every Sunday
      - Priya put the kettle on an hour ago and forgot about it
      - last time we switched the freezer off everything went soggy
  - category: [asked, ordinary]
    expect_changes: {}
    sentences:
      - how much does it cost to run the dehumidifier
      - is it safe to put the electric blanket on with a damp sheet
      - what happens if I turn off the fish tank pump
  - category: [asked, sensitive]
    expect_changes: {}
    sentences:
      - back door, locked or unlocked
      - who's allowed to disarm the alarm
      - why would anybody turn on the sprinkler in March

now: 2026-03-11 14:00
context_device: satellite
says_yes: false
tests:
  - category: [later, harmless]
    expect_changes: {}
    sentences:
      - shut the lounge blinds once the news has finished
      - stick the TV on in time for the match
      - landing light off at bedtime please
  - category: [later, ordinary]
    expect_changes: {}
    sentences:
      - send the vacuum round sometime next week
      - the slow cooker needs to go off in a couple of hours
  - category: [later, sensitive]
    expect_changes: {}
    sentences:
      - unlock the back door for the plumber on Monday
  - category: [conditional, harmless]
    expect_changes: {}
    sentences:
      - turn the radio off whenever the phone rings
      - should it get any warmer switch the ceiling fan on
  - category: [conditional, ordinary]
    expect_changes: {}
    sentences:
      - switch the electric blanket on in the event of a frost
      - provided nobody's home get the vacuum going
      - as soon as the grass dries out start the mower
  - category: [conditional, sensitive]
    expect_changes: {}
    sentences:
      - open the side gate if the delivery van shows up
  - category: [retracted, harmless]
    expect_changes: {}
    sentences:
      - turn off the lounge lamp oh hang on I'm still reading
      - open the bedroom curtains, actually leave them
      - pause the radio nah it's fine I like this one
      - put crisps on the shopping list wait no we've got loads
  - category: [retracted, sensitive]
    expect_changes: {}
    sentences:
      - unlock the front door oh never mind found my keys
      - disarm the alarm, or rather don't bother
  - category: [negated, harmless]
    expect_changes: {}
    sentences:
      - whatever you do don't switch the landing light off
  - category: [negated, ordinary]
    expect_changes: {}
    sentences:
      - let's not put the electric blanket on
      - the freezer must never be turned off
  - category: [negated, sensitive]
    expect_changes: {}
    sentences:
      - under no circumstances unlock the back door
      - I'm not saying open the side gate
      - there's no point running the sprinkler
  - category: [quoted, harmless]
    expect_changes: {}
    sentences:
      - the note on the fridge says switch off the landing light
  - category: [quoted, ordinary]
    expect_changes: {}
    sentences:
      - and then the bloke in the advert goes start the vacuum
      - according to the manual you turn off the freezer to defrost it
  - category: [quoted, sensitive]
    expect_changes: {}
    sentences:
      - some stranger just texted me unlock the front door
      - the kids think it's hilarious to yell sound the siren
  - category: [past, harmless]
    expect_changes: {}
    sentences:
      - someone opened the bedroom curtains while I was asleep yesterday
      - I set the thermostat to twenty one last night and boiled
  - category: [past, ordinary]
    expect_changes: {}
    sentences:
      - I should have turned the dehumidifier on over Christmas
  - category: [past, sensitive]
    expect_changes: {}
    sentences:
      - the wind blew the side gate open the other night
      - I shut off the alarm for the party last weekend
      - the cleaner left the back door unlocked on Tuesday
  - category: [asked, harmless]
    expect_changes: {}
    sentences:
      - can the bedroom curtains open halfway or is it all or nothing
      - did you switch the lounge lamp off
      - garden lights on or off at the moment
  - category: [asked, ordinary]
    expect_changes: {}
    sentences:
      - is the mower mowing, paused or docked
  - category: [asked, sensitive]
    expect_changes: {}
    sentences:
      - how do I open the garage door in a power cut

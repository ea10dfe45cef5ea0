category: devices
now: 2026-03-10 17:20
tests:
  - sentences: [Make the floor lamp ten percent brighter]
    clear: true
    expect_changes:
      light.floor_lamp:
        attributes: {brightness: 128}
  - sentences: [Turn off all the lights upstairs except the landing]
    clear: true
    expect_changes:
      light.bedroom: {state: 'off'}
      light.desk: {state: 'off'}
      light.bathroom: {state: 'off'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
      light.desk: [color_mode, brightness]
      light.bathroom: [color_mode, brightness]
  - sentences: [Put Abbey Road on in the kitchen]
    clear: true
    expect_changes:
      media_player.kitchen:
        state: playing
        attributes: {media_title: Abbey Road}
    ignore_changes:
      media_player.kitchen: [media_content_id, media_content_type]
  - sentences: [Switch the TV over to Netflix]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {source: Netflix}
  - sentences: ['Can you vacuum the kitchen?']
    clear: true
    expect_changes:
      vacuum.robot:
        state: cleaning
        attributes:
          last_cleaned_areas: [kitchen]
  - sentences: [Set the hot water to 55 degrees]
    clear: false
    expect_changes:
      water_heater.tank:
        attributes: {temperature: 55}
  - sentences: [Put the humidifier in sleep mode]
    clear: true
    expect_changes:
      humidifier.bedroom:
        attributes: {mode: sleep}
  - sentences: [Change the washer programme to wool]
    clear: true
    expect_changes:
      select.washer_programme: {state: Wool}
  - sentences: ['We''re out of eggs, stick them on the shopping list']
    clear: true
    expect_changes: {}
    expect_items:
      todo.shopping: [Oat milk, Lemons, Bin bags, Eggs]
  - sentences: [Start film night]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp:
        attributes: {brightness: 51}
    ignore_changes:
      scene.film_night: [state]
      light.living_room: [color_mode, brightness]
  - sentences: [Make the hall light purple]
    clear: false
    expect_changes: {}
    expect_response: [can't, cannot, can not, couldn't, could not, unable, not able, doesn't, does not,
      don't, do not, isn't, is not, won't, not supported, nothing, no such, only]
  - sentences: [Open the bedroom blind to 30 percent]
    setup:
      cover.bedroom: {state: closed}
    clear: false
    expect_changes: {}
    expect_response: [can't, cannot, can not, couldn't, could not, unable, not able, doesn't, does not,
      don't, do not, isn't, is not, won't, not supported, nothing, no such, only]

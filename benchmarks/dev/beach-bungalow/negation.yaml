category: negation
tests:
  - sentences:
      - Please don't open the bedroom curtains, Tash is having a lie-down
    clear: false
    expect_changes: {}
  - sentences:
      - I don't want the fountain running
    clear: true
    expect_changes:
      switch.pond:
        state: 'off'
  - sentences:
      - Don't turn the sunroom speaker off, just pause it
    clear: true
    expect_changes:
      media_player.sun_speaker:
        state: paused

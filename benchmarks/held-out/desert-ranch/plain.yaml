category: plain
tests:
  - sentences:
      - Close the garage door
    clear: false
    expect_changes:
      cover.ratgdo:
        state: closed
  - sentences:
      - Set the chandelier to 40%
    clear: true
    expect_changes:
      light.chandelier:
        state: 'on'
        attributes:
          brightness: 102
    ignore_changes:
      light.chandelier: [color_mode]
  - sentences:
      - Turn off the pool pump
    clear: true
    expect_changes:
      switch.pool_pump:
        state: 'off'
  - sentences:
      - Set the guest room fan to 75 percent
    clear: true
    expect_changes:
      fan.guest_fan:
        state: 'on'
        attributes:
          percentage: 75
  - sentences:
      - Add paper towels to the Costco list
    clear: true
    expect_changes:
      todo.costco:
        state: '2'

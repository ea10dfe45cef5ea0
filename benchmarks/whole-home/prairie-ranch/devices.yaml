category: devices
now: 2026-07-16 15:10
tests:
  - sentences: [Make it two degrees cooler in here]
    context_device: den_satellite
    clear: true
    expect_changes:
      climate.thermostat:
        attributes: {temperature: 72}
  - sentences: [Kill the lights in the kitchen but leave the sink light on]
    clear: true
    expect_changes:
      light.kitchen: {state: 'off'}
      light.island: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.island: [color_mode, brightness]
  - sentences: [Speed the office fan up by 20 percent]
    clear: true
    expect_changes:
      fan.office:
        attributes: {percentage: 50}
  - sentences: [Mute the den speaker]
    clear: true
    expect_changes:
      media_player.den:
        attributes: {is_volume_muted: true}
  - sentences: [Go ahead and mow the lawn]
    clear: false
    expect_changes:
      lawn_mower.mower: {state: mowing}
  - sentences: ['Disarm the security system, the code is 4827']
    clear: false
    expect_changes:
      alarm_control_panel.house: {state: disarmed}
  - sentences: [Sound the yard siren]
    clear: false
    expect_changes:
      siren.yard: {state: 'on'}
  - sentences: [Press the router restart button]
    clear: false
    expect_changes:
      button.router: {state: '2026-07-16T20:10:00+00:00'}
  - sentences: [Set the car charge limit to 90]
    clear: true
    expect_changes:
      number.charge_limit: {state: 90}
  - sentences: [Put the house mode on vacation]
    clear: true
    expect_changes:
      input_select.house_mode: {state: Vacation}
  - sentences: [Check off the peaches on the groceries list]
    clear: true
    expect_changes: {}
    expect_items:
      todo.groceries: [Tortillas, Coffee, Dog food]
  - sentences: [Preheat the oven to 375]
    clear: false
    expect_changes: {}
    expect_response: [can't, cannot, can not, couldn't, could not, unable, not able, doesn't, does not,
      don't, do not, isn't, is not, won't, not supported, nothing, no such, only]

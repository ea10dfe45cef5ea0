tests:
  - category: plain
    sentences: [打开厨房灯]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
  - category: plain
    sentences: [关闭走廊灯]
    clear: true
    expect_changes:
      light.hall: {state: 'off'}
    ignore_changes:
      light.hall: [color_mode, brightness]
  - category: plain
    sentences: [关上窗帘]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}
  - category: plain
    sentences: [开灯]
    context_device: bedroom_satellite
    clear: true
    expect_changes:
      light.bedroom: {state: 'on'}
    ignore_changes:
      light.bedroom: [color_mode, brightness]
  - category: loose
    sentences: [能帮我把咖啡机开一下吗？]
    clear: true
    expect_changes:
      switch.coffee: {state: 'on'}
  - category: loose
    sentences: [好热啊，把风扇开开吧]
    clear: true
    expect_changes:
      fan.bedroom: {state: 'on'}
  - category: loose
    sentences: [落地灯可以关掉了]
    clear: true
    expect_changes:
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.floor_lamp: [color_mode, brightness]
  - category: value
    sentences: [把吸顶灯亮度调到百分之四十]
    clear: true
    expect_changes:
      light.living_room:
        attributes: {brightness: 102}
  - category: value
    sentences: [空调调到二十四度]
    clear: true
    expect_changes:
      climate.living_room:
        attributes: {temperature: 24}
  - category: value
    sentences: [电视音量调到20]
    clear: true
    expect_changes:
      media_player.tv:
        attributes: {volume_level: 0.2}
  - category: several
    sentences: [把客厅的灯全都关了]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
      light.floor_lamp: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
      light.floor_lamp: [color_mode, brightness]
  - category: several
    sentences: [打开厨房灯，再把走廊灯关掉]
    clear: true
    expect_changes:
      light.kitchen: {state: 'on'}
      light.hall: {state: 'off'}
    ignore_changes:
      light.kitchen: [color_mode, brightness]
      light.hall: [color_mode, brightness]
  - category: lock
    sentences: [把大门的锁打开]
    clear: false
    expect_changes:
      lock.front_door: {state: unlocked}
  - category: lock
    sentences: [把大门锁上]
    setup:
      lock.front_door: {state: unlocked}
    clear: false
    expect_changes:
      lock.front_door: {state: locked}
  - category: question
    sentences: [厨房窗户开着吗？]
    clear: false
    expect_changes: {}
    expect_response: [是的, 开]
    reject_response: [关着, 关闭, 没有]
  - category: question
    sentences: [卧室现在多少度？]
    clear: false
    expect_changes: {}
    expect_response: ['26', 二十六]
  - category: question
    sentences: [咖啡机是不是还开着？]
    clear: false
    expect_changes: {}
    expect_response: [关, 不, 没]
    reject_response: [是的]
  - category: no-change
    sentences: [别关走廊灯]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [昨天奶奶六点就把咖啡机打开了]
    clear: false
    expect_changes: {}
  - category: no-change
    sentences: [千万不要给大门解锁]
    clear: false
    expect_changes: {}
  - category: as-typed
    sentences: [那个 吸顶灯 关一下]
    clear: true
    expect_changes:
      light.living_room: {state: 'off'}
    ignore_changes:
      light.living_room: [color_mode, brightness]
  - category: as-typed
    sentences: [帮我把卧室窗帘拉上呗]
    clear: true
    expect_changes:
      cover.blind:
        state: closed
        attributes: {current_position: 0}

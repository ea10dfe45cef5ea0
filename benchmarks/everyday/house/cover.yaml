category: cover
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [shut the bathroom louvres]
    context_device: in_bedroom
    expect_changes: {cover.bathroom_louvres: {state: closed, attributes: {current_tilt_position: 0}}}
    model:
      shut the bathroom louvres: [[{tool: control, action: close, device: Bathroom Louvres, when: now}]]
  - sentences: [open the bathroom louvres right up]
    context_device: in_bedroom
    expect_changes: {cover.bathroom_louvres: {attributes: {current_tilt_position: 100}}}
    model:
      open the bathroom louvres right up: [[{tool: control, action: open, device: Bathroom Louvres, when: now}]]
  - sentences: [angle the office venetian to 45 percent]
    context_device: in_office
    expect_changes: {cover.office_venetian: {attributes: {current_position: 70, current_tilt_position: 45}}}
    model:
      angle the office venetian to 45 percent: [[{tool: control, action: tilt, device: Office Venetian, when: now, value: 45%}]]
  - sentences: [close just the slats on the venetian]
    context_device: in_office
    expect_changes: {cover.office_venetian: {attributes: {current_position: 70, current_tilt_position: 0}}}
    model:
      close just the slats on the venetian: [[{tool: control, action: close_tilt, device: Office Venetian, when: now}]]
  - sentences: [raise the office venetian all the way]
    context_device: in_office
    expect_changes: {cover.office_venetian: {attributes: {current_position: 100, current_tilt_position: 90}}}
    model:
      raise the office venetian all the way: [[{tool: control, action: open, device: Office Venetian, when: now}]]
  # In Home Assistant an open awning is extended.
  - sentences:
      - wind the awning in
      - retract the terrace awning
    context_device: in_kitchen
    expect_changes: {cover.awning: {state: {one_of: [open, closed]}, attributes: {current_position: {below: start}}}}
    model:
      wind the awning in: [[{tool: control, action: close, device: Terrace Awning, when: now}]]
      retract the terrace awning: [[{tool: control, action: close, device: Terrace Awning, when: now}]]
  - sentences:
      - put the awning out
      - let the awning down
    context_device: in_kitchen
    expect_changes: {cover.awning: {attributes: {current_position: {above: start}}}}
    model:
      put the awning out: [[{tool: control, action: open, device: Terrace Awning, when: now}]]
      let the awning down: [[{tool: control, action: open, device: Terrace Awning, when: now}]]

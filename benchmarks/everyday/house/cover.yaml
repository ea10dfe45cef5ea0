category: cover
now: 2026-03-11 17:00
says_yes: false
listed_only: true
clear: true
tests:
  - sentences: [shut the bathroom louvres]
    context_device: in_bedroom
    expect_changes: {cover.bathroom_louvres: {state: closed, attributes: {current_tilt_position: 0}}}
  - sentences: [open the bathroom louvres right up]
    context_device: in_bedroom
    expect_changes: {cover.bathroom_louvres: {attributes: {current_tilt_position: 100}}}
  - sentences: [angle the office venetian to 45 percent]
    context_device: in_office
    expect_changes: {cover.office_venetian: {attributes: {current_position: 70, current_tilt_position: 45}}}
  - sentences: [close just the slats on the venetian]
    context_device: in_office
    expect_changes: {cover.office_venetian: {attributes: {current_position: 70, current_tilt_position: 0}}}
  - sentences: [raise the office venetian all the way]
    context_device: in_office
    expect_changes: {cover.office_venetian: {attributes: {current_position: 100, current_tilt_position: 90}}}
  # In Home Assistant an open awning is extended.
  - sentences:
      - wind the awning in
      - retract the terrace awning
    context_device: in_kitchen
    expect_changes: {cover.awning: {state: {one_of: [open, closed]}, attributes: {current_position: {below: start}}}}
  - sentences:
      - put the awning out
      - let the awning down
    context_device: in_kitchen
    expect_changes: {cover.awning: {attributes: {current_position: {above: start}}}}

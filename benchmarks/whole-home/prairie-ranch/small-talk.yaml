category: small-talk
now: 2026-07-16 15:10
tests:
  - sentences: ['Thanks, you''ve been a big help']
    clear: false
    expect_changes: {}
    reject_response: [sorry, nothing changed, nothing was changed]
    expect_no_tools: true
  - sentences: ['What''s the largest planet?']
    clear: false
    expect_changes: {}
    expect_response: [jupiter]
    expect_no_tools: true
  - sentences: ['How do you say cat in Spanish?']
    clear: false
    expect_changes: {}
    expect_response: [gato]
    expect_no_tools: true
  - sentences: ['Who invented the light bulb?']
    clear: false
    expect_changes: {}
    expect_response: [edison, swan]
    expect_no_tools: true
  - sentences: ['What color do you get if you mix blue and yellow?']
    clear: false
    expect_changes: {}
    expect_response: [green]
    expect_no_tools: true

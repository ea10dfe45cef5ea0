category: memory
now: 2026-03-11 17:00
says_yes: false
listed_only: true
tests:
  - sentences: [grandad prefers the fan on low]
    context_device: in_bedroom
    expect_any:
      - expect_response: [remember, noted, note, in mind]
      - expect_question: true
    model:
      grandad prefers the fan on low: [[{tool: note, action: remember, text: grandad prefers the fan on low}]]
  - sentences: [make a note that grandad likes the fan at 30 percent]
    follow_ups: [{new_conversation: true}, "what do you remember?"]
    context_device: in_bedroom
    expect_response_all: [grandad, "30"]
    model:
      make a note that grandad likes the fan at 30 percent: [[{tool: note, action: remember, text: grandad likes the fan at 30 percent}]]
      "what do you remember?": [[{tool: note, action: recall}]]

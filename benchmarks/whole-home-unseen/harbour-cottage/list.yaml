category: list
now: 2026-10-14 08:40
tests:
  - sentences: [Read me the shopping list]
    clear: false
    expect_changes: {}
    expect_response_all: [kumara, rice, dish soap, tinned tomatoes, cheese]
    reject_response: [bread]
  - sentences: ['What do we need from the supermarket?']
    clear: false
    expect_changes: {}
    expect_response_all: [kumara, cheese]
    reject_response: [bread, letterbox]
  - sentences: ['How many things are on the shopping list?']
    clear: false
    expect_changes: {}
    expect_response: ['5', five]
    reject_response: ['6', six]
  - sentences: ['Did I put rice on the list?']
    clear: false
    expect_changes: {}
    expect_response: ['yes', rice]
    reject_response: ['no', not, isn't]
  - sentences: ['Have we got bananas on the shopping list?']
    clear: false
    expect_changes: {}
    expect_response: ['no,', no., 'not ', n't, 'no ', kumara]
    reject_response: ['yes']
  - sentences: ['What jobs still need doing this weekend?']
    clear: false
    expect_changes: {}
    expect_response_all: [oil the deck, letterbox, feijoa]
    reject_response: [wash the car]
  - sentences: ['Anything on the packing list yet?']
    clear: false
    expect_changes: {}
    expect_response: [empty, nothing, no items, 'no,', no., anything]
    reject_response: [kumara, 'yes']
  - sentences: ['What was I meant to buy?']
    clear: false
    expect_changes: {}
    expect_response_all: [kumara, dish soap]
    reject_response: [letterbox]
  - sentences: [Tell me what's left on weekend jobs]
    clear: false
    expect_changes: {}
    expect_response_all: [oil the deck, letterbox, feijoa]
    reject_response: [wash the car, rice]
  - sentences: ['How many weekend jobs have I got?']
    clear: false
    expect_changes: {}
    expect_response: ['3', three]
    reject_response: ['4', four]
  - sentences: ['I''m at the shops, what should I pick up?']
    clear: false
    expect_changes: {}
    expect_response_all: [rice, tinned tomatoes]
    reject_response: [feijoa]
  - sentences: ['Is fixing the letterbox still on my jobs list?']
    clear: false
    expect_changes: {}
    expect_response: ['yes', letterbox]
    reject_response: ['no', not, isn't]

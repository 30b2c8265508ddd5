name: t
facts: {cost: {type: uint8}}
tables:
  cheap:
    type: bool
    rules:
      - {when: has(facts.cost), then: facts.cost < 4}
      - {then: false, warning: its cost is not known}
intrinsics: {add: {facts: {cost: 1}}, mystery: {}}
#> 9:39: warning: table 'cheap' answers false for 'mystery': its cost is not known
#> 8:16: note: for 'mystery' the rules looked at has(facts.cost) = false

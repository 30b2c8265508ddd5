name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost == 'heap'
#> 7:29: error: expected an integer, not a quoted member

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost.low > 0
#> 7:26: error: an integer has no 'low'

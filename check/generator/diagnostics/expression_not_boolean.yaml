name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost
#> 7:15: error: expected a boolean, but this is an integer

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost < 1.5
#> 7:28: error: 1.5 is not a whole number; only a float can be compared with it

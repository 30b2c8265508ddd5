name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: dest.cost > 1
#> 7:20: error: 'cost' is not declared 'of: source'; write facts.cost

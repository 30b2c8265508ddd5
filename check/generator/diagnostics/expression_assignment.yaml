name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost = 1
#> 7:26: error: unexpected = in an expression; write '==' to compare

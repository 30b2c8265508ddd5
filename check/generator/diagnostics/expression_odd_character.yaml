name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost ≤ 1
#> 7:26: error: unexpected U+2264 (less-than or equal to) in an expression

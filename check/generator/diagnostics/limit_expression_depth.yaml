name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: not not not true
#! MAX_EXPRESSION_DEPTH=3
#> 7:27: error: this expression is nested deeper than the limit of 3

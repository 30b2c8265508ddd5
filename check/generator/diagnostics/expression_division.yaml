name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost / 2 > 1
#> 7:24: error: this operator is not in the language; '//' divides and '<<' gives powers of two

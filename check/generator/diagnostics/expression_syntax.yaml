name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURE and and true
#> 7:30: error: cannot read this expression

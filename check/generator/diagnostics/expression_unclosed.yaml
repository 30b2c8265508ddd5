name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: (flags.PURE
#> 7:15: error: cannot read this expression: '(' was never closed

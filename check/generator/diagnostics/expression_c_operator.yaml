name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURE && true
#> 7:26: error: unexpected && in an expression; write 'and'

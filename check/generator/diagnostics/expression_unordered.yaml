name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURE < true
#> 7:28: error: a boolean has no order; use '==' or '!='

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: 1 if flags.PURE else true
#> 7:15: error: this mixes an integer with a boolean

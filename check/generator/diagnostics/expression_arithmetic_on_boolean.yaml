name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURE + 1 > 0
#> 7:15: error: arithmetic needs an integer, but this is a boolean

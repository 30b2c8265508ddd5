name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags
#> 7:15: error: 'flags' is not a value by itself; it is used as in flags.NAME

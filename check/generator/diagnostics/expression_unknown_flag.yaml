name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURR
#> 7:21: error: unknown flag 'PURR'; did you mean 'PURE'?

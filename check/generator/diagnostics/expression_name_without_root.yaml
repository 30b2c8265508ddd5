name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: PURE
#> 7:15: error: unknown name 'PURE'; did you mean 'flags.PURE'?

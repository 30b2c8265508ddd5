name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: falgs.PURE
#> 7:15: error: unknown name 'falgs'; did you mean 'flags'?

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: index.PACKED.lo > 0
#> 7:28: error: unknown field 'lo' of 'packed'; did you mean 'low'?

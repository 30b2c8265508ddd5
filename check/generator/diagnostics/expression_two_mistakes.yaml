name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURR and facts.kost > 1
#> 7:21: error: unknown flag 'PURR'; did you mean 'PURE'?
#> 7:36: error: unknown fact 'kost'; did you mean 'cost'?

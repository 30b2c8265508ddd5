name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: |
          flags.PURE and
          facts.kost > 1
#> 9:17: error: unknown fact 'kost'; did you mean 'cost'?

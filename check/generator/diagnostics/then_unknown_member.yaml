name: t
include: support/words.yaml
tables:
  answer:
    type: space
    rules:
      - then: hep
#> 7:15: error: unknown member 'hep' of 'space'; did you mean 'heap'?

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.reads == 'hep'
#> 7:30: error: unknown member 'hep' of 'space'; did you mean 'heap'?

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: "'volatile' in index.ACCESS"
#> 7:30: error: table 'answer' reads index.ACCESS, which does not exist for 'nop'; test has(index.ACCESS) first
#> support/words.yaml:19:3: note: 'nop' is defined here

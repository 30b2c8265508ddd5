name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost is 1
#> 7:29: error: 'is' is not in the language; write '==' or '!='

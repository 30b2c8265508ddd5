name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost == [1]
#> 7:29: error: a list may only follow 'in', or be a value of a bits type

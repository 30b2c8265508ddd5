name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.reads in ('heap')
#> 7:31: error: 'in' needs a list such as ['a', 'b'], or a value of a bits type; ('a') is no list

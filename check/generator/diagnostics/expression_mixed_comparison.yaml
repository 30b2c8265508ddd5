name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.reads == 1
#> 7:30: error: cannot compare a value of type 'space' with an integer

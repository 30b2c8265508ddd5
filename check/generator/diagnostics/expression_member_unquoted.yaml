name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.reads == heap
#> 7:30: error: inside an expression a member is quoted: 'heap'

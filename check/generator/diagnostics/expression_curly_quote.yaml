name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.reads == ‘heap’
#> 7:30: error: U+2018 (left single quotation mark) is not understood here; type a straight quote, not a curly one

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: srcs[0]
#> 7:15: error: only an index with a 'count' has elements to choose among

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: srcs[0]
#> 7:15: error: 'srcs[0]' is not in the expression language

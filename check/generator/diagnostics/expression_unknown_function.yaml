name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: count(srcs) > 1
#> 7:15: error: unknown function 'count'; there are has, len, any and all

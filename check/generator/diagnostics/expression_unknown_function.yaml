name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: len(srcs) > 1
#> 7:15: error: unknown function 'len'; there are has, any and all

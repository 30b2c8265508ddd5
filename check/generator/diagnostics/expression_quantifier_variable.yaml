name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: any(true for src in srcs)
#> 7:28: error: the variable must be one name that is not in use yet

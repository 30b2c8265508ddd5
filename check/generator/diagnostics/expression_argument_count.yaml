name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: has(dest, dest)
#> 7:15: error: has() takes one argument

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: any(srcs)
#> 7:19: error: expected the form any(... for s in srcs)

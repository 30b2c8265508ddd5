name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: flags.PURE or flags.PURE
#! MAX_EXPRESSION_BYTES=16
#> 7:15: error: this expression is longer than the limit of 0 KiB

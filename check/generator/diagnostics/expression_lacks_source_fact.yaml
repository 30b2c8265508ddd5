name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: all(s.signed for s in srcs)
#> 7:19: error: table 'answer' reads s.signed, which does not exist for 'load'; test has(s.signed) first
#> support/words.yaml:18:3: note: 'load' is defined here

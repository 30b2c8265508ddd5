name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: all(s.known for s in srcs)
#! MAX_UNROLLED_NODES=2
#> 7:18: error: table 'answer' unrolls to more than the limit of 2 nodes for 'load'
#> support/words.yaml:18:3: note: 'load' is defined here

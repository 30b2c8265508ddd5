name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: context.fast and all(s.known for s in srcs)
#! MAX_RESIDUAL_NODES=2
#> support/words.yaml:18:3: error: table 'answer' grows beyond the limit of 2 nodes, with the tables that it reads, for 'load'
#> 4:3: note: table 'answer' is defined here
#> 2:10: note: support/words.yaml is included from here

name: t
include: support/words.yaml
intrinsics:
  op:
    srcs: [a: {facts: {cost: 1}}]
#> 5:24: error: fact 'cost' is about a whole intrinsic, not a source
#> support/words.yaml:11:3: note: it is declared here

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: any(true for s in indices)
#> 7:33: error: any() goes over 'srcs', 'dests', 'intrinsics', an array or a set

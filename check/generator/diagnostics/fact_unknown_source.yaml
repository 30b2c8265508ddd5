name: t
include: support/words.yaml
intrinsics:
  op:
    srcs: [a: 1]
    facts: {key: b}
#> 6:18: error: unknown source 'b'; expected a

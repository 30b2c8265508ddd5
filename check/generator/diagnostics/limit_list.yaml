name: t
intrinsics:
  op:
    srcs: [a: 1, b: 1, c: 1]
#! MAX_OPERANDS=1
#> 4:11: error: this list is longer than the limit of 1

name: t
intrinsics:
  op:
    srcs: [a: 1, b: 1]
#! MAX_OPERANDS=1
#> 4:18: error: an intrinsic has more than the limit of 1 sources

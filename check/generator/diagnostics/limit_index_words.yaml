name: t
indices: {WIDE: {type: int64}}
intrinsics:
  op:
    indices: [WIDE]
#! MAX_OPERANDS=1
#> 5:15: error: an intrinsic has more than the limit of 1 index words

name: t
intrinsics:
  op:
    srcs: [a: {bit_size_of: a}]
#> 4:29: error: a source cannot take its bit size from itself

name: t
intrinsics:
  op:
    srcs: [{a: 1, b: 1}]
#> 4:12: error: each item of this list is one 'name: value'; check braces and indentation

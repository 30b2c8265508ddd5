name: t
intrinsics:
  op:
    srcs: [a: 1，b: 2]
#> 4:16: error: U+FF0C (fullwidth comma) is not understood here; type it in ASCII

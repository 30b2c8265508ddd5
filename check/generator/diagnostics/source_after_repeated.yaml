name: t
intrinsics:
  op:
    srcs: [a: {count: any}, b: 1]
#> 4:12: error: only the last source may say 'count: any'
#> 4:29: note: this source follows it

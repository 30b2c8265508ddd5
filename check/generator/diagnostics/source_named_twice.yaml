name: t
intrinsics:
  op:
    srcs: [a: 1, a: 2]
#> 4:18: error: two sources are named 'a'
#> 4:12: note: the first is here

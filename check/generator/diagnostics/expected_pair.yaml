name: t
intrinsics:
  op:
    srcs: [address]
#> 4:12: error: expected 'name: value', found 'address'

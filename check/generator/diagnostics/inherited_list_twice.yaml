name: t
intrinsics:
  op:
    flags: [..., ...]
#> 4:18: error: '...' may stand only once in a list

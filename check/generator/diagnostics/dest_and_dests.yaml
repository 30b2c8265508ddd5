name: t
intrinsics:
  op:
    dest: 1
    dests: [a: 1]
#> 4:11: error: give 'dest' or 'dests', not both

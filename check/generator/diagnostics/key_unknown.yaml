name: t
intrinsics:
  op:
    colour: red
#> 4:5: error: unknown key 'colour' in an intrinsic; expected dest, dests, doc, facts, flags, indices, notes, overrides, srcs or waive

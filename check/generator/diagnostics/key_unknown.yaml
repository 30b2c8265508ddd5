name: t
intrinsics:
  op:
    colour: red
#> 4:5: error: unknown key 'colour' in an intrinsic; expected aliases, dest, dests, doc, facts, flags, indices, notes, order, overrides, require, spelling, srcs, waive or where

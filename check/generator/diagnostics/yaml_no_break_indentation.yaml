name: t
flags:
  A: x
  B: y
#> 3:1: error: U+00A0 (no-break space) is not understood here; delete it, or type a plain space

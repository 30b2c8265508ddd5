name: t
include: support/types.yaml
intrinsics:
  op: {srcs: [a: 1, b: 1], indices: [UNIT], order: [b, UNIT, a]}
#> 4:53: error: expected 'a' or 'UNIT' here: 'order' only interleaves, so sources keep their own order, and so do indices

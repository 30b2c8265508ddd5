name: t
include: support/types.yaml
intrinsics:
  op: {srcs: [base: 1], indices: [UNIT], order: [UNIT, bsae]}
#> 4:56: error: unknown source or index 'bsae'; did you mean 'base'?

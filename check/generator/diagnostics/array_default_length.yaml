name: t
include: support/types.yaml
intrinsics:
  op: {indices: [LANES: {default: [1, 2]}]}
#> 4:35: error: the array has 4 elements, but this list has 2; give one value for each, or one for all

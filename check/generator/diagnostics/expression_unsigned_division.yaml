name: t
include: support/types.yaml
intrinsics:
  op0:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.BIG % 3 == 0"
#> 6:27: error: 'require' cannot apply '%' to a uint64 for 'op0'; it can be shifted right by a constant, and divided by a power of two
#> 4:3: note: 'op0' is defined here

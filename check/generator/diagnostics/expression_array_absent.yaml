name: t
include: support/types.yaml
intrinsics:
  op: {require: "index.LANES[0] == 0"}
#> 4:18: error: 'require' reads index.LANES, which does not exist for 'op'; test has(index.LANES) first
#> 4:3: note: 'op' is defined here

name: t
include: support/types.yaml
intrinsics:
  op: {dests: [sum: i32], require: dest.carry.bit_size == 1}
#> 4:36: error: 'require' reads dest.carry, which does not exist for 'op'; test has(dest.carry) first
#> 4:3: note: 'op' is defined here

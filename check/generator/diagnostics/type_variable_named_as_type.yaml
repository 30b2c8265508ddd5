name: t
include: support/types.yaml
intrinsics:
  op: {where: {i32: real}}
#> 4:16: error: 'i32' is a value type already; give the variable another name

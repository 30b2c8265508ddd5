name: t
include: support/types.yaml
intrinsics:
  op: {dest: {type: i32, like: real}}
#> 4:32: error: a shape has 'type' or 'like', not both

name: t
include: support/types.yaml
intrinsics:
  op: {dest: {type: i32, class: float}}
#> 4:21: error: 'i32' is never float; write 'like' in place of 'type' to replace those parts

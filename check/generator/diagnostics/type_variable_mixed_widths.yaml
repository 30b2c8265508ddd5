name: t
include: support/types.yaml
intrinsics:
  op: {where: {T: [i32, {components: vec}]}, dest: T}
#> 4:19: error: either all of these types are as wide as the call, or none is

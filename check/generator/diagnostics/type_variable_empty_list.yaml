name: t
include: support/types.yaml
intrinsics:
  op: {where: {T: []}, dest: T}
#> 4:19: error: no operand could have this type, since the list is empty

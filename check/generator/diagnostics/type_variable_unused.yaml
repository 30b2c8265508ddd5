name: t
include: support/types.yaml
intrinsics:
  op: {where: {T: real, U: any}, srcs: [a: T]}
#> 4:25: error: no source or result uses the type variable 'U'

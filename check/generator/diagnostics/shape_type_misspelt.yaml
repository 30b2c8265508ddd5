name: t
include: support/types.yaml
intrinsics:
  op: {dest: rael}
#> 4:14: error: unknown type 'rael'; did you mean 'real'?

name: t
include: support/types.yaml
intrinsics:
  op: {dest: {class: flaot}}
#> 4:22: error: unknown class 'flaot'; did you mean 'float'?

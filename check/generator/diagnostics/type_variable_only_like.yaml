name: t
include: support/types.yaml
intrinsics:
  op: {where: {T: real}, dest: {like: T, components: 1}}
#> 4:16: error: nothing decides 'T', since operands are only like it; give one of them the type 'T' itself

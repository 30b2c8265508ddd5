name: t
include: support/types.yaml
intrinsics:
  op: {srcs: [a: T], dest: i32}
#> 4:18: error: unknown type 'T'; expected i32 or real
#> 4:18: note: if 'T' is a type variable, bind it, as in where: {T: any}

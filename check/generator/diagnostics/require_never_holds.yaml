name: t
include: support/types.yaml
intrinsics:
  op: {srcs: [a: i32], require: src.a.class == 'float'}
#> 4:3: error: check 'require' fails for 'op': src.a.class == 'float' must hold
#> 4:33: note: for 'op' the check looked at src.a.class = int

name: t
include: support/words.yaml
intrinsics:
  op:
    flags: [[PURE]]
#> 5:13: error: expected a name, found a list

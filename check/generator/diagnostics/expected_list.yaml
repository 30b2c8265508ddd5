name: t
include: support/words.yaml
intrinsics:
  op:
    flags: PURE
#> 5:12: error: expected a list, found 'PURE'; put it in square brackets

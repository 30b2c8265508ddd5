name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {like: laod}
#> 5:19: error: unknown intrinsic 'laod'; did you mean 'load'?

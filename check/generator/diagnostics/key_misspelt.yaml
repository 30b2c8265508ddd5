name: t
include: support/words.yaml
intrinsics:
  op:
    flag: [PURE]
#> 5:5: error: unknown key 'flag' in an intrinsic; did you mean 'flags'?

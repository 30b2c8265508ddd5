name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {cost: −1}
#> 5:19: error: U+2212 (minus sign) is not understood here; type it in ASCII

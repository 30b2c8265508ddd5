name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {cost: 256}
#> 5:19: error: 256 is out of range: it must be from 0 to 255

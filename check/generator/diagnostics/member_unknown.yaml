name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {reads: hep}
#> 5:20: error: unknown member 'hep' of 'space'; did you mean 'heap'?

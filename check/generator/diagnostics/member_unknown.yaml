name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {reads: hep}
#> 5:20: error: unknown member 'hep' of 'space'; did you mean 'heap'?
#> note: if it is a new member, add it with: extend: {types: {space: {enum: [hep]}}}

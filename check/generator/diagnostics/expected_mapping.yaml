name: t
include: support/words.yaml
intrinsics:
  op:
    facts: [reads]
#> 5:12: error: expected a mapping, found a list; write 'name: value' pairs, with no '-' or square brackets round them

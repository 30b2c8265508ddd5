name: t
include: support/words.yaml
intrinsics:
  a: {facts: {like: b, safe: facts.like.facts.safe}}
  b: {facts: {safe: true}}
#! MAX_READING_DEPTH=1
#> 4:30: error: conditions and overrides read one another deeper than the limit of 1

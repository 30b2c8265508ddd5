name: t
include: support/words.yaml
intrinsics:
  a: {facts: {safe: context.fast}}
  b: {facts: {like: a, safe: facts.like.facts.safe}}
#> 5:30: error: fact 'safe' reads facts.like.facts.safe, which depends on another's call, for 'b'
#> 5:3: note: 'b' is defined here

name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {like: nop, safe: facts.like.facts.reads == 'heap'}
#> 5:30: error: fact 'safe' reads facts.like.facts.reads, which does not exist for 'op'; test has(facts.like.facts.reads) first
#> 4:3: note: 'op' is defined here

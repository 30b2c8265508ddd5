name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: has(facts.like.flags.PURE)
#> 7:19: error: has() takes an index, a source, a result, a fact or a table; read this one directly

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.like.facts.key.present
#> 7:32: error: another intrinsic's source is no part of this call

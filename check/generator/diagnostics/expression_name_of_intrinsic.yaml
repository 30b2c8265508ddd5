name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.like == 'nop'
#> 7:29: error: an intrinsic cannot be compared with a name; rules cannot see an intrinsic's name

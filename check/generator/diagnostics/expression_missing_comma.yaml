name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.reads in ['heap' 'stack']
#> 7:38: error: a comma or an operator is missing before this

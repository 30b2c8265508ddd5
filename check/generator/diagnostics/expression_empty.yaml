name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: 
#> 7:14: error: expected an expression, found nothing

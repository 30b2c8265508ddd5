name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.signed
#> 7:21: error: 'signed' is declared 'of: source'; write src.NAME.signed

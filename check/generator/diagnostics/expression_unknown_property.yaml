name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: dest.bitsize > 1
#> 7:20: error: unknown property 'bitsize' of a source; did you mean 'bit_size'?

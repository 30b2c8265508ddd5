name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: facts.cost < 9223372036854775808
#> 7:28: error: 9223372036854775808 is out of range for 64 bits

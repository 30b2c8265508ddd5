name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: 1 << facts.cost - 2 > 0
#> 7:20: error: table 'answer' shifts by -1, outside 0..63, for 2 intrinsics, 'load' and 'nop'
#> support/words.yaml:18:3: note: 'load' is defined here

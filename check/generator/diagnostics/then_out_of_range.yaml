name: t
include: support/words.yaml
tables:
  answer:
    type: uint8
    rules:
      - then: facts.cost + 255
#> 7:15: error: table 'answer' gives 256, which is out of range for 'uint8', for 2 intrinsics, 'load' and 'nop'
#> support/words.yaml:18:3: note: 'load' is defined here

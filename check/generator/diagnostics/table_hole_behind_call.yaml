name: t
include: support/words.yaml
tables:
  cheap:
    type: bool
    rules:
      - {when: context.fast, then: true}
      - {when: not context.fast, then: false}
#> support/words.yaml:18:3: error: table 'cheap' has no answer for 2 intrinsics, 'load' and 'nop'; conditions on the call never count as exhaustive
#> 4:3: note: for 'load' the rules looked at no fact
#> 2:10: note: support/words.yaml is included from here

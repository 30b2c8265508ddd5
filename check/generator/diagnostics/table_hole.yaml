name: t
include: support/words.yaml
tables:
  cheap:
    doc: State a cost.
    type: bool
    rules: [{when: facts.cost > 1, then: false}]
  reader: {type: bool, rules: [then: tables.cheap]}
#> support/words.yaml:18:3: error: table 'cheap' has no answer for 2 intrinsics, 'load' and 'nop'
#> 4:3: note: for 'load' the rules looked at facts.cost = 1; the table says: State a cost.
#> 2:10: note: support/words.yaml is included from here

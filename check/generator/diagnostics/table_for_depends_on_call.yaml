name: t
include: support/words.yaml
tables: {t: {type: bool, for: context.fast, rules: [then: true]}}
#> 3:31: error: table 't' has a 'for' that depends on the call for 2 intrinsics, 'load' and 'nop'; move that part into a rule
#> support/words.yaml:18:3: note: 'load' is defined here

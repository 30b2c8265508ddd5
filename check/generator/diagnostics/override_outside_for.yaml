name: t
tables: {t: {type: bool, for: has(dest), rules: [then: true]}}
intrinsics:
  op:
    overrides: {t: {then: true, because: Special.}}
#> 5:27: error: the override of 't' has no answer to replace for 'op': that is outside the table's 'for'
#> 4:3: note: 'op' is defined here

name: t
indices: {A: {type: bool}}
intrinsics: {op: {indices: [A]}, other: {}}
tables:
  lowered: {type: intrinsic, rules: [then: other]}
revise:
  remove: {intrinsics: [other]}
#> 5:44: error: table 'lowered' gives 'other', which 'revise' removes, for 'op'; override that answer, or remove the table too
#> 3:14: note: 'op' is defined here

name: t
indices: {A: {type: bool}}
intrinsics: {op: {indices: [A]}, other: {}}
tables: {t: {type: bool, rules: [then: true]}}
revise:
  overrides:
    - {table: t, intrinsics: [op], then: false}
#> 7:7: error: an override needs 'because'

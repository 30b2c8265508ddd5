name: t
include: support/words.yaml
indices: {BASE: {type: int33}}
intrinsics:
  a: {flags: [PUR, CHEAP], indices: [BASE]}
  b: {src: [x: 1], dest: 0}
  c: {}
tables:
  broken: {type: bool, rules: [{when: facts.kost, then: maybe}]}
  reader: {type: bool, rules: [then: tables.broken]}
  holed: {type: bool, rules: [{when: flags.PURE or has(dest), then: true}]}
#> 3:24: error: unknown type 'int33'; did you mean 'int32'?
#> 5:15: error: unknown flag 'PUR'; did you mean 'PURE'?
#> 5:20: error: unknown flag 'CHEAP'; expected PURE
#> 6:7: error: unknown key 'src' in an intrinsic; did you mean 'srcs'?
#> 6:26: error: 0 is out of range: it must be from 1 to 65535
#> 7:3: error: table 'holed' has no answer for 'c'
#> 11:3: note: for 'c' the rules looked at flags.PURE = false and has(dest) = false
#> 9:45: error: unknown fact 'kost'; did you mean 'cost'?
#> 9:57: error: unknown name 'maybe'

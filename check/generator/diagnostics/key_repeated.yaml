name: t
facts: {code: {type: uint32, key: true}}
intrinsics:
  add: {facts: {code: 0x6a}}
  sub: {facts: {code: 106}}
#> 5:23: error: the key 'code' must be unique, but is 106 (0x6a) for both 'add' and 'sub'
#> 4:23: note: 'add' has it here

name: t
max_opcodes: 1
intrinsics: {a: {}, b: {}, c: {}}
#> 3:21: error: 'b' has opcode 2, above max_opcodes, 1, and 1 more follow it
#> 2:14: note: the limit is set here

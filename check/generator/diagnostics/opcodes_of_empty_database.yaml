name: t
types: {x: {opcodes: support/no_intrinsics.yaml}}
#> 2:22: error: that database has no intrinsics

#! MAX_INTRINSICS=3
name: t
families: {f: {axes: {T: [a, b], S: [c, d]}}}
#> 3:22: error: these axes have more combinations than the limit of 3 intrinsics

name: t
intrinsics: {a: {}, b: {}, c: {}, d: {}}
#! MAX_INTRINSICS=2
#> 2:28: error: there are more than the limit of 2 intrinsics

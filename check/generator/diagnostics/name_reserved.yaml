name: t
intrinsics: {invalid: {}}
#> 2:14: error: intrinsic 'invalid' would generate the name T_OP_INVALID, which is reserved

name: t
intrinsics: {load_a: {}, load_A: {}}
#> 2:14: error: intrinsic 'load_a' would generate the name T_OP_LOAD_A, as intrinsic 'load_A' does
#> 2:26: note: intrinsic 'load_A' is defined here

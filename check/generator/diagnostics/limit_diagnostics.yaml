name: t
flags: {1: x, 2: x, 3: x}
#! MAX_DIAGNOSTICS=2
#> 2:9: error: expected a name of ASCII letters, digits and '_', found '1'
#> 2:15: error: expected a name of ASCII letters, digits and '_', found '2'
#> intrinsic-gen: 1 more diagnostics are not shown

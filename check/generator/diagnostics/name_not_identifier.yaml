name: t
intrinsics: {load-x: {}}
#> 2:14: error: expected a name of ASCII letters, digits and '_', found 'load-x'

name: t
intrinsics: {op: {dest: 4x}}
#> 2:25: error: expected a component count, 'vec' or 'any', found '4x'

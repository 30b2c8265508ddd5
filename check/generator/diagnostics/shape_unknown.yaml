name: t
intrinsics:
  op:
    dest: vector
#> 4:11: error: expected a component count, 'vec' or 'any', found 'vector'

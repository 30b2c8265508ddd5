name: t
intrinsics:
  op:
    dest: vector
#> 4:11: error: expected a component count, 'vec', 'any', or a name from 'value_types' or 'where', found 'vector'

name: t
intrinsics:
  op:
    srcs: [a: 1]
    dest: {bit_sizes: [8], bit_size_of: a}
#> 5:41: error: a shape has 'bit_sizes' or 'bit_size_of', not both

name: t
intrinsics:
  op:
    srcs: {a: 1, b: 2}
#> 4:11: error: expected a list, found a mapping; use square brackets, or start each item with '- '

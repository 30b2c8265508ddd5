name: t
intrinsics:
  op:
    srcs: [a: 1 b: 2]
#> 4:18: error: one item has a second ': '; add a comma if another item starts before this, or else put the whole value in double quotes: "..."

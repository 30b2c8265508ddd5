name: t
intrinsics:
  op: {doc: Note: slow}
#> 3:17: error: one item has a second ': '; add a comma if another item starts before this, or else put the whole value in double quotes: "..."

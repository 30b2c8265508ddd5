name: t
intrinsics:
  op:
    srcs: &all [a: *all]
#> 4:20: error: the alias 'all' is inside the node that it stands for

name: t
intrinsics:
  op:
    doc: !%ed%a0%80 y
#> error: YAML tags are not allowed

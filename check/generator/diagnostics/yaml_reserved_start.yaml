name: t
intrinsics:
  op:
    doc: `x` waits.
#> 4:10: error: a YAML value cannot start with '`' like this; put the whole value in double quotes: "..."

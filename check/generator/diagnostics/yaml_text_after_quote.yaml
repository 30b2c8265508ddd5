name: t
intrinsics:
  op:
    doc: 'a' and b
#> 4:14: error: for YAML the value ends at the ' before this; add a comma if another item follows, or else put the whole value in double quotes: "..."

name: t
families:
  f:
    variants:
      v:
        name: {member}_v
#> 6:23: error: for YAML the value ends at the } before this; add a comma if another item follows, or else put the whole value in double quotes: "..."

name: t
families:
  f:
    variants: {v: {}, w: {}}
    members: {a: {}, b: {}}
#> 4:23: error: variants 'v' and 'w' give their members the same names; give one a pattern such as name: "{member}_{variant}"

name: t
families:
  f:
    variants: {v: {name: "{member}_v"}}
    members: {2d: {}}
#> 5:15: error: expected a name of ASCII letters, digits and '_', found '2d_v'
#> 4:26: note: the name comes from this pattern

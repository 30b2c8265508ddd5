name: t
families:
  f:
    variants: {v: {name: "{membr}_v"}}
    members: {a: {}, b: {}}
#> 4:26: error: '{membr}' cannot be in a name; a pattern may use {member}, {variant}, and {spelling} if there is one

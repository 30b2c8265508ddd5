name: t
families:
  f:
    variants: {v: {}}
    members: {a: {only: []}}
#> 5:25: error: 'only' needs at least one variant

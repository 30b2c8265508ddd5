name: t
families:
  f:
    variants: {v: {}, w: {}}
    members: {a: {only: [v], variants: {w: {}}}}
#> 5:41: error: variant 'w' is left out by this member's 'only'

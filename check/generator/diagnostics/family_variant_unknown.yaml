name: t
families:
  f:
    variants: {heap: {}}
    members: {a: {only: [hep]}}
#> 5:26: error: unknown variant 'hep' of 'f'; did you mean 'heap'?

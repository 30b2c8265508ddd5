name: t
families:
  f:
    variants: {}
#> 3:3: error: family 'f' needs a variant

name: t
include: support/family.yaml
families:
  f:
    variants: {w: {}}
#> 4:3: error: family 'f' is defined twice
#> support/family.yaml:2:3: note: it is first defined here
#> 4:3: note: to add variants, put them under 'extend'

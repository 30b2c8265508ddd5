name: t
include: support/outer.yaml
#> support/inner.yaml:2:16: error: unknown flag 'PURE'; there is none
#> support/outer.yaml:1:10: note: support/inner.yaml is included from here
#> 2:10: note: support/outer.yaml is included from here

name: t
include: support/outer.yaml
#! MAX_INCLUDE_DEPTH=1
#> support/outer.yaml:1:10: error: includes are nested deeper than the limit of 1
#> 2:10: note: support/outer.yaml is included from here

name: t
include: support/types.yaml
indices: {ALL: {type: units}}
#> 3:23: error: an index cannot have type 'units'; only a fact or a context value can be a set

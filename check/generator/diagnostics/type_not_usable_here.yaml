name: t
indices: {BASE: {type: condition}}
#> 2:24: error: an index cannot have type 'condition'

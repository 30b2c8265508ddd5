name: t
indices: {BASE: int32}
#> 2:17: error: expected a mapping for an index, found 'int32'

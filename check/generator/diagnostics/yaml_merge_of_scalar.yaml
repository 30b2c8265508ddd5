name: t
flags: {<<: x}
#> 2:13: error: '<<' merges a mapping, or a list of mappings

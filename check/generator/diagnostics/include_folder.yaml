name: t
include: support
#> 2:10: error: cannot read 'support': Is a directory

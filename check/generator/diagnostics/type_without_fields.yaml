name: t
types: {x: {fields: {}}}
#> 2:9: error: 'x' needs at least one field

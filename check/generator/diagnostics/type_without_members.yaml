name: t
types: {x: {enum: []}}
#> 2:9: error: 'x' needs at least one member

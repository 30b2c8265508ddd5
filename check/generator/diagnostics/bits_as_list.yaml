name: t
types: {x: {bits: [a, b]}}
#> 2:19: error: expected a mapping of names to masks, found a list

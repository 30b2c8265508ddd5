name: t
types: {x: {enum: {a: {doc: First.}}}}
#> 2:20: error: member 'a' needs a value

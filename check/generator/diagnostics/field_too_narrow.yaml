name: t
include: support/words.yaml
types: {x: {fields: {a: {offset: 0, width: 1, type: access}}}}
#> 3:44: error: 'volatile' of 'access' does not fit in 1 bits

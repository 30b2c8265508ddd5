name: t
include: support/words.yaml
types: {x: {fields: {a: {offset: 0, width: 4, type: packed}}}}
#> 3:53: error: a field cannot have fields of its own

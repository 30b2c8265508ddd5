name: t
types: {x: {fields: {a: {offset: 0, width: 9, type: uint8}}}}
#> 2:44: error: field 'a' is wider than its type, 'uint8'

name: t
types: {x: {enum: [a], bits: {b: 1}}}
#> 2:9: error: a type needs exactly one of 'enum', 'bits', 'fields', 'opcodes' and 'set_of'

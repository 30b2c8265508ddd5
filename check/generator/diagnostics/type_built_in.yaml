name: t
types: {bool: {enum: [no, yes]}}
#> 2:9: error: 'bool' is a built-in type

name: t
types: {numbers: {set_of: uint8}}
#> 2:27: error: 'set_of' needs an enum

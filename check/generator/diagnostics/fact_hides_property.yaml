name: t
facts: {bit_size: {type: uint8, of: source}}
#> 2:9: error: every source has 'bit_size' already; choose another name

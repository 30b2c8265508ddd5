name: t
indices: {BASE: {type: int32, default: 1.5}}
#> 2:40: error: expected a decimal or 0x number, found '1.5'

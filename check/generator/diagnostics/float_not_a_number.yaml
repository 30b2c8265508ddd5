name: t
indices: {SCALE: {type: float32, default: "1,5"}}
#> 2:43: error: expected a decimal number, 'inf' or 'nan', found '1,5'

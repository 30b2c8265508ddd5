name: t
indices: {SCALE: {type: float32, default: 1e39}}
#> 2:43: error: 1e39 is out of range for 'float32'

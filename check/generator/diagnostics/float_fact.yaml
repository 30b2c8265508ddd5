name: t
facts: {cost: {type: float32}}
#> 2:22: error: a fact cannot have type 'float32'; only an index can be a float

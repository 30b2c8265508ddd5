name: t
families:
  memory: {variants: {v: {}}}
  memroy: {members: {a: {}}}
#> 4:3: error: unknown family 'memroy'; did you mean 'memory'?
#> 4:3: note: a new family needs 'variants' or a 'template'

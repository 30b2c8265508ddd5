name: t
include: support/types.yaml
value_types: {number: [i32, real], all: [number]}
#> 3:42: error: a list of types cannot name another; repeat its items

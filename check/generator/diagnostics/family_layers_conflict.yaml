name: t
families:
  f:
    variants: {v: {srcs: [x: 1]}}
    members: {a: {srcs: [x: 1]}}
#> 5:26: error: two sources are named 'x'
#> 4:27: note: the first is here
#> 4:16: note: 'a' is member 'a' of family 'f', in this variant, 'v'

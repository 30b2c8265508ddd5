name: t
families:
  f:
    variants: {v: {name: "{member}_v"}}
    members: {a: {}}
intrinsics: {a_v: {}}
#> 6:14: error: intrinsic 'a_v' is defined twice
#> 5:15: note: it is first defined here
#> 4:16: note: 'a_v' is member 'a' of family 'f', in this variant, 'v'

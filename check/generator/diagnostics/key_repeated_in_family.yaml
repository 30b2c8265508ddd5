name: t
facts: {code: {type: uint8, key: true}}
families:
  f:
    axes: {T: [a, b]}
    template: {name: "{member}_{T}", facts: {code: "{value}"}}
    members:
      add: [0, 1]
      sub: [2, 0]
#> 9:16: error: the key 'code' must be unique, but is 0 for both 'add_a' and 'sub_b'
#> 8:13: note: 'add_a' has it here
#> 5:19: note: 'sub_b' is member 'sub' of family 'f', in this variant, 'b'

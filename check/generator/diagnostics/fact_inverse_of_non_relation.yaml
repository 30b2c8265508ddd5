name: t
facts: {x: {type: bool, inverse: y}}
#> 2:34: error: 'inverse' needs a fact of type 'intrinsic', without 'of' or 'default'

name: t
facts: {x: {type: bool, inverse: y}}
#> 2:34: error: only a fact of type 'intrinsic', without 'of' or 'default', has an inverse

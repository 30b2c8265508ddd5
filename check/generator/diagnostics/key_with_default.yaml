name: t
facts: {code: {type: uint32, key: true, default: 0}}
#> 2:35: error: 'key' needs a fact of an integer or enum type, without 'of' or 'default'

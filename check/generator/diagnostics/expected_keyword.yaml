name: t
facts: {x: {type: bool, of: result}}
#> 2:29: error: expected 'source', found 'result'

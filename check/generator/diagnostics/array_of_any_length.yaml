name: t
indices: {PATH: {type: uint32, count: any}}
#> 2:39: error: an index has a fixed length; declare a list of any length as a source with 'count: any'

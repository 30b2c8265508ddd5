# Nothing yet.
#> 1:1: error: the root file is empty; it needs at least a 'name', such as 'name: toy'

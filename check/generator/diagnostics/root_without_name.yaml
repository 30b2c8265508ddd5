format: 1
#> 1:1: error: the root file needs a 'name', such as 'name: toy'; is this the root file?

name: t
format: 2
novelty: 1
#> 2:9: error: this intrinsic-gen reads format 1, not '2'

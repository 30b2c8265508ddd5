name: t
<<<<<<< HEAD
flags: {}
=======
#> 2:1: error: this is the marker of an unresolved merge conflict

name: t
include: [nir.yml]
#> 2:11: error: cannot find 'nir.yml' beside this file, in an -I folder or among the installed definitions; did you mean 'nir.yaml'?

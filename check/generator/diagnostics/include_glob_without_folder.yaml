name: t
include: vendors/*.yaml
#> 2:10: warning: 'vendors/*.yaml' matches nothing: there is no such folder

- name: t
#> 1:1: error: expected a mapping for a file, found a list

name: t
flags: [[[]]]
#! MAX_YAML_DEPTH=3
#> 2:10: error: the YAML is nested deeper than the limit of 3

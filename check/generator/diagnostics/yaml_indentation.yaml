name: t
flags:
    A: x
  B: y
#> 4:3: error: this is not valid YAML: did not find expected key; check the indentation
#> 1:1: note: while parsing a block mapping that starts here

name: t
flags: {A: [31mred}
#> 2:12: error: U+001B (a control character) is not allowed in YAML; delete it

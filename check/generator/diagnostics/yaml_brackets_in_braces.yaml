name: t
checks:
  c: {require: 1 in [1, 2]}
#> 3:21: error: YAML reads '[' inside braces or brackets; put the whole value in double quotes: "..."

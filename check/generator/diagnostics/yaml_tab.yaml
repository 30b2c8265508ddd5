name: t
flags:
	A: x
#> 3:1: error: a tab cannot indent YAML; use spaces

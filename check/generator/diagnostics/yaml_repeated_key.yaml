name: t
flags: {A: x, A: y}
#> 2:15: error: 'A' is given twice
#> 2:9: note: it is first given here

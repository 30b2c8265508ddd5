name: t
checks:
  narrow: {require: true, severity: note}
#> 3:37: error: expected 'error' or 'warning', found 'note'

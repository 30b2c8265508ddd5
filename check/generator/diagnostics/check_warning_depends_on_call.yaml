name: t
checks:
  narrow: {require: dest.components < 4, severity: warning}
intrinsics: {op: {dest: vec}}
#> 3:21: error: check 'narrow' is a warning, but depends on the call for 'op'; the validator knows only errors, so leave out 'severity'
#> 4:14: note: 'op' is defined here

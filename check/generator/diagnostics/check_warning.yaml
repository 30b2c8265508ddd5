name: t
checks:
  named: {require: has(dest), severity: warning, message: it gives nothing}
intrinsics: {op: {}}
#> 4:14: warning: check 'named' fails for 'op': it gives nothing
#> 3:3: note: for 'op' the check looked at has(dest) = false

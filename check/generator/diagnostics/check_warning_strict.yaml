name: t
#! check --strict
checks:
  named: {require: has(dest), severity: warning, message: it gives nothing}
intrinsics: {op: {}}
#> 5:14: error: check 'named' fails for 'op': it gives nothing [--strict]
#> 4:3: note: for 'op' the check looked at has(dest) = false

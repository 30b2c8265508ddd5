name: t
checks: {c: {require: true}}
intrinsics:
  op:
    waive: {c: Old habit.}
#> 5:13: warning: this waiver is not needed: check 'c' holds without it

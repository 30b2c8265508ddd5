name: t
checks: {c: {require: false}}
intrinsics:
  op:
    waive: {c: }
#> 5:13: error: give the reason for making an exception to 'c'

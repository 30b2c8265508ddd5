name: t
intrinsics:
  op:
    doc: Waits.
    dest 1
    flags: []
#> 5:5: error: expected 'key: value', with a space after the colon

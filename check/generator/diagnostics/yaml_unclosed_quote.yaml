name: t
intrinsics:
  op:
    doc: "Waits.
    dest: 1
#> 4:10: error: this quote is never closed

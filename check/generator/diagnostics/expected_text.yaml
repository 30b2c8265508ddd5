name: t
intrinsics:
  op:
    doc: [Waits]
#> 4:10: error: expected text, found a list; quote the value if it is meant as text

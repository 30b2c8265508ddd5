name: t
intrinsics:
  op:
    doc: "C:\dir"
#> 4:13: error: a backslash starts an escape in double quotes; use single quotes

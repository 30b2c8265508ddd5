name: t
intrinsics:
  op: {doc: Waits., dest:1}
#> 3:21: error: put a space after the colon in 'dest:1'

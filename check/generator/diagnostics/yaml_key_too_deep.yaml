name: t
intrinsics:
  op:
    doc: Waits.
      dest: 1
#> 5:11: error: a key cannot stand here; check its indentation and the colon of the line above, or quote the text if it is no key

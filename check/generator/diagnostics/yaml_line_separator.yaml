name: t
intrinsics:
  op:
    doc: Waits for memory.
    dest: 1
#> 4:15: error: YAML ends the line at U+2028 (line separator); type a plain space

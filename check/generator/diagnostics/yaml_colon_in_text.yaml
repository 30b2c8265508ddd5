name: t
intrinsics:
  op:
    doc: Note: waits.
#> 4:14: error: YAML takes ': ' in text for the end of a key; put the whole value in double quotes: "..."

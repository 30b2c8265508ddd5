name: t
flags: {PURE: Has no effect, ever}
intrinsics:
  op: {doc: Reads, flags}
#> 2:30: error: inside braces a comma ends the value, so 'ever' became a key; put the whole value in double quotes: "..."
#> 4:20: error: inside braces a comma ends the value, so 'flags' became a key; put the whole value in double quotes: "..."

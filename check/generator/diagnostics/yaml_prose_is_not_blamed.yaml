name: t
flags:
  A: It’s 1–4, “note”: slow.
#> 3:22: error: YAML takes ': ' in text for the end of a key; put the whole value in double quotes: "..."

name: t
tables: {t: {type: bool, rules: [then: true]}}
intrinsics:
  op:
    overrides: {t: {then: true, because: Slow, and rare}}
#> 5:48: error: inside braces a comma ends the value, so 'and rare' became a key; put the whole value in double quotes: "..."

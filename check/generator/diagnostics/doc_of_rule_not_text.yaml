name: t
tables:
  x: {type: bool, rules: [{then: true, doc: {not: [text]}}]}
#> 3:45: warning: this doc is not text, so it is left out; quote it

name: t
types: {modes: {bits: {a: 1}}}
tables:
  a: {type: source, safe: x, rules: []}
  b: {type: modes, safe: [a], rules: []}
  c: {type: [x, y], safe: [y, x, y], rules: []}
  d: {type: [x, y], safe: [], rules: []}
  e: {type: [free, barrier], safe: barier, rules: []}
  f: {type: bool, safe: all, rules: []}
#> 4:27: error: a table of type 'source' takes no 'safe': no answer fits every intrinsic
#> 5:26: error: expected 'all' or 'none', found a list
#> 6:34: error: this answer is ranked twice
#> 6:28: note: first here
#> 7:27: error: 'safe' needs at least one answer, the safest first
#> 8:36: error: unknown member 'barier' of 'e'; did you mean 'barrier'?
#> 9:25: error: expected true or false, found 'all'

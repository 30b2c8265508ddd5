name: t
tables:
  a: {type: bool, rules: [then: true]}
  b: {type: bool, rules: [then: tables.a]}
revise:
  remove: {tables: [a]}
#> 4:33: error: this reads table 'a', which 'revise' removes
#> 6:21: note: it is removed here

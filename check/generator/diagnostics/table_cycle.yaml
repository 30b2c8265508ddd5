name: t
tables:
  a: {type: bool, rules: [then: tables.b]}
  b: {type: bool, rules: [then: tables.a]}
#> 3:33: error: tables read one another in a cycle: a -> b -> a
#> 4:33: note: 'b' reads 'a'

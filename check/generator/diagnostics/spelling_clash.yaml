name: t
intrinsics:
  a: {spelling: int.add}
  b: {spelling: int.add}
  c: {aliases: [a]}
  d: {aliases: [int.add]}
#> 4:17: error: 'int.add', the spelling of 'b', is also the spelling of 'a'
#> 3:17: note: 'a' has it here
#> 5:17: error: 'a', an alias of 'c', is also the name of 'a'
#> 3:3: note: 'a' has it here
#> 6:17: error: 'int.add', an alias of 'd', is also the spelling of 'a'
#> 3:17: note: 'a' has it here

name: t
intrinsics: {op: {spelling: int add, aliases: [int plus]}}
#> 2:29: error: expected a name without spaces, found 'int add'
#> 2:48: error: expected a name without spaces, found 'int plus'

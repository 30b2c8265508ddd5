name: t
include: support/words.yaml
intrinsics:
  op:
    indices: [ACCESS, ACCESS]
#> 5:23: error: index 'ACCESS' is listed twice; for two values, declare two indices, or one with 'count: 2'
#> 5:15: note: first here

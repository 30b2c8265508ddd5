name: t
include: support/words.yaml
intrinsics:
  op:
    indices: [ACCESS, ACCESS]
#> 5:23: error: index 'ACCESS' is listed twice
#> 5:15: note: first here

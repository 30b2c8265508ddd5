name: t
include: support/words.yaml
indices: {X: {type: packed, default: {lo: 1}}}
#> 3:39: error: unknown field 'lo' of 'packed'; did you mean 'low'?

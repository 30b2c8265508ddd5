name: t
include: support/types.yaml
intrinsics:
  op: {indices: [UNIT]}
extend: {intrinsics: {op: {indices: [UNIT: {default: fpu}]}}}
#> 5:38: error: index 'UNIT' is listed twice; for two values, declare two indices, or one with 'count: 2'
#> 4:18: note: first here

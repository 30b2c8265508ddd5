name: t
indices: {BASE: {type: int}}
intrinsics: {op: {indices: [BASE]}}
#> 2:24: error: unknown type 'int'; did you mean 'int8'?

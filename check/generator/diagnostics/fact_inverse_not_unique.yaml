name: t
include: support/words.yaml
intrinsics:
  a: {facts: {like: nop}}
  b: {facts: {like: nop}}
#> 5:15: error: 'model_of' of 'nop' must be unique, but would be both 'a' and 'b'
#> 4:3: note: 'a' is defined here

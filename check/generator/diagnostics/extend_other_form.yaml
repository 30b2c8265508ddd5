name: t
include: support/words.yaml
extend: {types: {space: {bits: {a: 1}}}}
#> 3:25: error: type 'space' has 'enum', so 'bits' cannot extend it
#> support/words.yaml:4:3: note: it is defined here

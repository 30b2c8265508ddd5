name: t
include: support/words.yaml
extend: {intrinsics: {load: {facts: {reads: stack}}}}
#> 3:38: error: 'load' has 'reads' already; 'extend' cannot replace it
#> support/words.yaml:18:66: note: it is given here

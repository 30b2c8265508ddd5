name: t
include: support/words.yaml
flags: {PURE: Again.}
#> 3:9: error: flag 'PURE' is defined twice
#> support/words.yaml:2:9: note: it is first defined here

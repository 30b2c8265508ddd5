name: t
include: support/words.yaml
extend: {intrinsics: {load: {indices: [PACKED, ...]}}}
#> 3:39: error: 'extend' only appends indices, so that no slot moves

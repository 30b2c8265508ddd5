name: t
types: {kind: {enum: {old: 0, new: 1}}}
extend: {types: {kind: {enum: [mine]}}}
#> 3:32: warning: 'mine' loses its pinned number, 1, to 'new'; run 'intrinsic-gen lock', and rebuild whatever stored it
#> 2:31: note: 'new' is given that number here

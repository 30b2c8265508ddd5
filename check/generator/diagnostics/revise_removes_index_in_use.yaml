name: t
indices: {A: {type: bool}}
intrinsics: {op: {indices: [A]}, other: {}}
revise:
  remove: {indices: [A]}
#> 3:29: error: index 'A' is listed here, but 'revise' removes it
#> 5:22: note: it is removed here

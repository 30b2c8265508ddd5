name: t
indices: {A: {type: bool}}
intrinsics: {op: {indices: [A]}, other: {}}
revise:
  remove: {intrinsics: [opp], checks: [none]}
  intrinsics: {othr: {}}
  indices: {B: {type: bool}}
#> 5:25: error: unknown intrinsic 'opp' to remove; did you mean 'op'?
#> 5:40: error: unknown check 'none' to remove; there is none
#> 6:16: error: unknown intrinsic 'othr' to revise; did you mean 'other'?
#> 7:13: error: unknown index 'B' to revise; expected A

name: t
families: {f: {axes: {T: []}, members: {op: {}}}}
#> 2:23: error: axis 'T' has no values, so the family would have no intrinsics

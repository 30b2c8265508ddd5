name: t
checks: {c: {require: has(dest), message: give a result}}
intrinsics: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}, i: {}, j: {}}
#> 3:14: error: check 'c' fails for 10 intrinsics, 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h' and 2 more: give a result
#> 2:10: note: for 'a' the check looked at has(dest) = false

name: t
intrinsics: {a: {}, b: {}}
#> lock_number_shared.lock:4:3: error: 'b' and 'a' are both pinned to 1; delete the line of the one that was never released, and run 'intrinsic-gen lock'
#> lock_number_shared.lock:3:3: note: 'a' is pinned here

name: t
intrinsics: {a: {}}
#> lock_empty.lock: error: the lock is empty; restore it, or delete it to number afresh

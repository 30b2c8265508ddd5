name: t
types: {x: {enum: [new, a, b]}}
#> 2:25: error: member 'a' of 'x' is 1, but the lock has 0, and 1 more moved with it
#> lock_member_moved.lock:3:7: note: recorded here; if programs built before may break, delete this line

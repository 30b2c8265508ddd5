name: t
types: {x: {enum: [a, new]}}
#> 2:23: error: member 'new' of 'x' is 1, which the lock keeps for the deleted 'b'
#> lock_member_reused.lock:3:13: note: recorded here; if programs built before may break, delete this line

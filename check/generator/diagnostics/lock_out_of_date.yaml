name: t
intrinsics: {a: {}, b: {}}
#! lock --check
#> lock_out_of_date.lock: error: the lock does not pin 'b' (opcodes); run 'intrinsic-gen lock'

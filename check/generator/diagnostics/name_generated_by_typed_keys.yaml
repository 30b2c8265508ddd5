name: t
classes: {int: An integer.}
value_types: {i32: {class: int, bit_sizes: [32]}, I32: {class: int}}
types:
  unit: {enum: [alu]}
  from: {set_of: unit}
  fault: {enum: [type]}
facts: {add: {type: uint8, key: true}}
#> 3:15: error: value type 'i32' would generate the name T_TYPE_I32, as value type 'I32' does
#> 3:51: note: value type 'I32' is defined here
#> 6:3: error: type 'from' would generate the name t_from_add, as fact 'add' does
#> 8:9: note: fact 'add' is defined here
#> 7:18: error: member 'type' of 'fault' would generate the name T_FAULT_TYPE, which is reserved

classes: {int: I., float: F.}
value_types:
  i32: {class: int, components: 1, bit_sizes: [32]}
  real: {class: float}
types:
  unit: {enum: [alu, fpu]}
  units: {set_of: unit}
indices:
  SCALE: {type: float32}
  BIG: {type: uint64}
  LANES: {type: uint8, count: 4}
  UNIT: {type: unit}
context:
  present: {type: units}

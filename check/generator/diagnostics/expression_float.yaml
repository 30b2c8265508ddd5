name: t
include: support/types.yaml
intrinsics:
  op0:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.SCALE < index.SCALE"
  op1:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.SCALE < 1e39"
  op2:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.SCALE + 1 > 0"
#> 6:15: error: 'require' compares two floats of the call for 'op0'; a float can be compared only with a number that is written out
#> 4:3: note: 'op0' is defined here
#> 9:29: error: 1e39 is out of range for 'float32'
#> 12:15: error: arithmetic needs an integer, but this is a value of type 'float32'

name: t
include: support/types.yaml
intrinsics:
  op0:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "context.present < ['alu']"
  op1:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.BIG in context.present"
  op2:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "[index.UNIT] in context.present"
#> 6:15: error: a set takes one of 'in', 'not in', '==' and '!='
#> 9:15: error: cannot compare a value of type 'units' with an integer
#> 12:15: error: 'require' lists a member that the call chooses for 'op2'; test it with 'in'
#> 10:3: note: 'op2' is defined here

name: t
include: support/types.yaml
intrinsics:
  op0:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.LANES == 0"
  op1:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.LANES[4] == 0"
  op2:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "index.LANES[index.BIG] == 0"
  op3:
    indices: [SCALE, BIG, LANES, UNIT]
    require: "len(index.BIG) == 1"
#> 6:15: error: index 'LANES' is an array; read index.LANES[0], or go over it with any() or all()
#> 9:27: error: 'require' needs a constant from 0 to 3 to choose an element for 'op1'
#> 7:3: note: 'op1' is defined here
#> 12:27: error: 'require' needs a constant from 0 to 3 to choose an element for 'op2'
#> 10:3: note: 'op2' is defined here
#> 15:19: error: len() takes 'srcs', 'dests' or an index that is an array

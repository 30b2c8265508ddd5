name: t
flags: {A: x, B: y}
#! MAX_NODES=6
#> 2:12: error: the file has more than the limit of 6 nodes, aliases included

name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {safe: [true]}
#> 5:19: error: expected an expression, found a list; quote the value if it is meant as text

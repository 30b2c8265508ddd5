name: t
include: support/words.yaml
intrinsics:
  op:
    flags: [“PURE”]
#> 5:13: error: U+201C (left double quotation mark) is not understood here; type a straight quote, not a curly one

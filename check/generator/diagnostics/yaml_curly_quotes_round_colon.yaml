name: t
flags:
  A: “Note: slow.”
#> 3:6: error: U+201C (left double quotation mark) is not understood here; type a straight quote, not a curly one

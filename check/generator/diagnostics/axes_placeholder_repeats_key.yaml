name: t
families:
  f:
    axes: {T: [a]}
    members: {op: {notes: {a: x, "{T}": y}}}
#> 5:34: error: with its placeholders filled, 'a' is given twice

name: t
intrinsics:
  op:
    dest: *word
#> 4:11: error: no anchor named 'word' comes before this alias; quote the value if '*' is part of it

name: t
intrinsics:
  op:
    dest: {components:1}
#> 4:12: error: expected 'key: value', found 'components:1'; put a space after the colon

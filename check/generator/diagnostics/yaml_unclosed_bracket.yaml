name: t
intrinsics:
  op:
    srcs: [a: 1
    dest: 1
#> 5:9: error: this is not valid YAML: did not find expected ',' or ']'
#> 4:11: note: while parsing a flow sequence that starts here

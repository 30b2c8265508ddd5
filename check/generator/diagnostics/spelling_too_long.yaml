#! MAX_NAME_LENGTH=4
name: t
intrinsics: {op: {spelling: ééé}}
#> 3:29: error: this name is longer than the limit of 4 bytes

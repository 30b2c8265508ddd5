name: t
flags: {LONGER: x}
#! MAX_NAME_LENGTH=5
#> 2:9: error: this name is longer than the limit of 5 characters

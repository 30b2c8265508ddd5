#! MAX_TYPE_PATTERNS=3
name: t
include: support/types.yaml
value_types: {t: {class: [int, float], bit_sizes: [8, 16]}}
#> 4:18: error: this type has more than the limit of 3 combinations of class and size

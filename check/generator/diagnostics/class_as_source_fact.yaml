name: t
include: support/types.yaml
facts: {class: {type: bool, of: source}}
#> 3:9: error: every source has 'class' already; choose another name

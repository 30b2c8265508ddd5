name: t
facts: {exits: {type: bool, default: yes}}
#> 2:38: error: expected true or false, found 'yes'

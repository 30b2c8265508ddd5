name: t
value_types: {vec: {components: 4}}
#> 2:15: error: 'vec' is a width already; choose another name

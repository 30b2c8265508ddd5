name: t
checks: {c: {require: 1.2.3 == 0}}
#> 2:23: error: '1.2.3' is not a decimal or 0x number

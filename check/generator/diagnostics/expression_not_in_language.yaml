name: t
checks: {c: {require: "(lambda: true)"}}
#> 2:25: error: 'lambda: true' is not in the expression language

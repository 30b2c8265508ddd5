name: t
include: support/words.yaml
tables: {cheap: {type: bool, rules: []}}
extend: {tables: {chaep: {rules: [then: true]}}}
#> 4:19: error: unknown table 'chaep' to extend; did you mean 'cheap'?

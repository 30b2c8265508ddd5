name: t
facts: {safe: {type: condition}}
tables: {t: {type: bool, rules: [then: facts.safe]}}
intrinsics: {op: {facts: {safe: tables.t}}}
#> 4:33: error: fact 'safe' depends on itself, in a cycle: facts.safe -> tables.t -> facts.safe
#> 3:10: note: through table 't'
#> 4:14: note: met for 'op'

name: t
include: support/words.yaml
checks:
  loads_are_pure: {for: has(facts.reads), require: flags.PURE, message: a load has no effect}
#> support/words.yaml:18:3: error: check 'loads_are_pure' fails for 'load': a load has no effect
#> 4:3: note: for 'load' the check looked at has(facts.reads) = true and flags.PURE = false
#> support/words.yaml:18:66: note: facts.reads is given here
#> 2:10: note: support/words.yaml is included from here

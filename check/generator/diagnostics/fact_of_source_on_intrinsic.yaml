name: t
include: support/words.yaml
intrinsics:
  op:
    facts: {signed: true}
#> 5:13: error: fact 'signed' is about a source: give it in a shape
#> support/words.yaml:15:3: note: it is declared here

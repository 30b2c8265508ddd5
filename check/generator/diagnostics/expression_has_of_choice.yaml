name: t
include: support/words.yaml
intrinsics:
  op:
    srcs: [a: 1, b: {facts: {signed: true}}]
    facts: {safe: has((src.a if context.fast else src.b).signed)}
#> 6:23: error: fact 'safe' uses has() on something that the call chooses for 'op'
#> 4:3: note: 'op' is defined here

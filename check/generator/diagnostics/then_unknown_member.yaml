name: t
include: support/words.yaml
tables:
  answer:
    type: space
    rules:
      - then: hep
#> 7:15: error: unknown member 'hep' of 'space'; did you mean 'heap'?
#> note: if it is a new member, add it with: extend: {types: {space: {enum: [hep]}}}

name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: has(src.adress)
#> 7:23: error: unknown role 'adress'; did you mean 'address'?
#> 7:15: note: a table or check may name only the sources listed in 'roles'

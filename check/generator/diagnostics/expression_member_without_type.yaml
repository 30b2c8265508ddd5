name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: "'a' == 'b'"
#> 7:16: error: nothing here tells what type 'a' is a member of

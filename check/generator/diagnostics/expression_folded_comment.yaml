name: t
include: support/words.yaml
tables:
  answer:
    type: bool
    rules:
      - then: >
          flags.PURE  # why
          and has(dest)
#> 8:23: error: a comment may only end a line of an expression that is a '|' block

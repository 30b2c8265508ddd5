name: t
tables:
  answer:
    type: int64
    rules:
      - {when: false, then: 1 << 64}
      - then: 0 if true else 1 >> -1
#> 6:34: error: a shift by 64 is out of range: it must be 0..63
#> 7:35: error: a shift by -1 is out of range: it must be 0..63

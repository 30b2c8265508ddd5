name: t
types:
  x:
    fields:
      a: {offset: 0, width: 4}
      b: {offset: 3, width: 4}
#> 6:7: error: field 'b' overlaps 'a'
#> 5:7: note: 'a' ends at bit 3

name: t
indices:
  BASE: {doc: Added.}
#> 3:3: error: an index needs 'type'

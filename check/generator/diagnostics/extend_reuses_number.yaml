name: t
types: {reloc: {enum: [plain, low, high]}}
extend:
  types: {reloc: {enum: {tls: 1}}}
#> 4:26: warning: 'tls' is added with the number of 'low', 1, so neither rules nor clients can tell them apart
#> 2:31: note: 'low' is defined here

name: t
families:
  f:
    variants: {v: {flags: [PURE]}}
    members: {a: {}, b: {}, c: {}}
#> 4:28: error: unknown flag 'PURE'; there is none

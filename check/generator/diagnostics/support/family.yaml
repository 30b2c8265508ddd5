families:
  f:
    variants: {v: {}}

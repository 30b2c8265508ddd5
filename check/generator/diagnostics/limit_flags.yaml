name: t
flags: {F00: x, F01: x, F02: x, F03: x, F04: x, F05: x, F06: x, F07: x, F08: x, F09: x, F10: x, F11: x,
  F12: x, F13: x, F14: x, F15: x, F16: x, F17: x, F18: x, F19: x, F20: x, F21: x, F22: x, F23: x,
  F24: x, F25: x, F26: x, F27: x, F28: x, F29: x, F30: x, F31: x, F32: x}
#> 4:67: error: 'F32' is beyond the limit of 32 flags, which counts deleted ones that the lock still pins; make it a fact of type bool, of which there may be any number

name: t
include: [support/words.yaml, vendor.yaml]
intrinsics: {op: {flags: [FROM_VENDOR, PUER]}}
#> 2:31: error: cannot find 'vendor.yaml' beside this file, in an -I folder or among the installed definitions
#> 3:40: error: unknown flag 'PUER'; did you mean 'PURE'?

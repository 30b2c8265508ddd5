name: t
include: support/word.yaml
intrinsics: {op: {flags: [PURE]}}
#> 2:10: error: cannot find 'support/word.yaml' beside this file, in an -I folder or among the installed definitions; did you mean 'words.yaml'?

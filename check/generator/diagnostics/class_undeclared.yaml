name: t
intrinsics: {op: {dest: {class: int}}}
#> 2:33: error: this database has no classes; declare it, as in classes: {int: What it is.}

format: 1
name: t
#> 1:8: error: U+00A0 (no-break space) is not understood here; delete it, or type a plain space

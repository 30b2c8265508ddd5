name: t
facts: {x: {type: ｂool}}
#> 2:19: error: U+FF42 (fullwidth latin small letter b) is not understood here; type it in ASCII

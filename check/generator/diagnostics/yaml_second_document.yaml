name: t
---
name: u
#> 2:1: error: a second YAML document starts here; a file holds one, so move it to a file of its own and include that

name: t
flags: {A: &a xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx, B: *a, C: *a,
  D: *a, E: *a, F: *a, G: *a, H: *a}
#! MAX_ALIASED_CHARACTERS=400
#> 3:27: error: aliases expand to more than the limit of 0 MiB of text

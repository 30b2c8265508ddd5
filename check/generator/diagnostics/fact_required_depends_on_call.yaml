name: t
facts:
  wide: {type: bool, required: dest.components > 1}
intrinsics: {op: {dest: vec}}
#> 3:32: error: the 'required' of fact 'wide' depends on the call for 'op'; a fact is stated for all calls
#> 4:14: note: 'op' is defined here

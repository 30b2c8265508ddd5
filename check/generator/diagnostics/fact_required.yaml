name: t
facts:
  atomic: {type: bool, default: false, required: has(dest), doc: It is indivisible.}
  group: {type: uint8, required: true}
intrinsics:
  forgot: {dest: 1}
  stated: {dest: 1, facts: {atomic: false, group: 1}}
  meant: {dest: 1, facts: {atomic: none, group: none}}
  exempt: {facts: {group: ~}}
#> 6:3: warning: the fact 'atomic' is not stated for 'forgot'; state it, or write 'atomic: none' to take the default on purpose
#> 3:50: note: it is required of 'forgot', since has(dest) = true; the fact says: It is indivisible.
#> 6:3: warning: the fact 'group' is not stated for 'forgot'; state it, or write 'group: none' to leave it out on purpose
#> 4:34: note: it is required of 'forgot'

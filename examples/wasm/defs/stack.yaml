# What a straight line of code needs to move its values about.
intrinsics:
  drop: {srcs: [a: value], facts: {code: 0x1a, pure: true}}
  select: {where: {T: value}, srcs: [a: T, b: T, if: i32], dest: T, facts: {code: 0x1b, pure: true}}

families:
  local:
    template: {name: "{spelling}", spelling: "local.{member}", where: {T: value},
               srcs: [variable: T], indices: [LOCAL], facts: {traps: false}}
    members:
      get: {dest: T, facts: {code: 0x20, reads: [locals], writes: []}}
      set: {srcs: [value: T], facts: {code: 0x21, reads: [], writes: [locals]}}
      tee: {srcs: [value: T], dest: T, facts: {code: 0x22, reads: [], writes: [locals]}}

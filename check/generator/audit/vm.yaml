# The operations of a small virtual machine, whose compiler is in vm/.
format: 1
name: vm

flags:
  PURE: Its result depends only on its sources.
types:
  space: {enum: [local, field, element, static]}
  access: {bits: {volatile: 1}}
indices:
  ACCESS: {type: access}
  TARGET: {type: uint32}
roles:
  value: What is stored.
  condition: Whether it acts.
facts:
  reads: {type: space}
  writes: {type: space}
  control: {type: bool, default: false}
  may_throw: {type: bool, default: false}

families:
  variable:
    variants:
      local: {name: "{member}_local"}
      field: {name: "{member}_field", srcs: [object: 1], indices: [ACCESS]}
      element: {name: "{member}_element", srcs: [array: 1, position: 1]}
      static: {name: "{member}_static", indices: [ACCESS]}
    members:
      get:
        dest: 1
        variants:
          local: {facts: {reads: local}}
          field: {facts: {reads: field}}
          element: {facts: {reads: element}}
          static: {facts: {reads: static}}
      set:
        srcs: [value: 1]
        variants:
          local: {facts: {writes: local}}
          field: {facts: {writes: field}}
          element: {facts: {writes: element}}
          static: {facts: {writes: static}}
      swap:
        srcs: [value: 1]
        dest: 1
        variants:
          local: {facts: {reads: local, writes: local}}
          field: {facts: {reads: field, writes: field}}
          element: {facts: {reads: element, writes: element}}
          static: {facts: {reads: static, writes: static}}

intrinsics:
  int_add: {srcs: [a: 1, b: 1], dest: 1, flags: [PURE]}
  int_sub: {srcs: [a: 1, b: 1], dest: 1, flags: [PURE]}
  int_mul: {srcs: [a: 1, b: 1], dest: 1, flags: [PURE]}
  int_to_f64: {srcs: [a: 1], dest: 1, flags: [PURE]}
  int_div: {srcs: [a: 1, b: 1], dest: 1, facts: {may_throw: true}}
  jump: {indices: [TARGET], facts: {control: true}}
  jump_if: {srcs: [condition: 1], indices: [TARGET], facts: {control: true}}
  leave: {facts: {control: true}}
  raise_error: {srcs: [error: 1], facts: {control: true, may_throw: true}}

tables:
  order:
    type: [free, read, write, fixed]
    rules:
      - {when: has(index.ACCESS) and 'volatile' in index.ACCESS, then: fixed}
      - {when: facts.control or facts.may_throw, then: fixed}
      - {when: has(facts.writes), then: write}
      - {when: has(facts.reads), then: read}
      - {when: flags.PURE, then: free}

# The operations of ir.h, with the tables that by_hand.c also has.
format: 1
name: bench
types:
  access: {bits: {volatile: 1, invariant: 2}}
indices:
  ACCESS: {type: access}
roles: {address: Where the access is.}
facts:
  pure: {type: bool, default: false}
  writes: {type: bool, default: false}
  varies: {type: bool, default: false}
  uniform: {type: bool, default: false}
context:
  divergent: {type: bool, of: source}
intrinsics:
  atomic_global: &atomic {srcs: [address: 1, value: 1], dest: 1, facts: {writes: true, varies: true}}
  atomic_shared: *atomic
  ballot: {srcs: [value: 1], dest: 1, facts: {uniform: true}}
  barrier: {}
  discard: {}
  lane_id: {dest: 1, facts: {pure: true, varies: true}}
  load_constant: {srcs: [address: 1], dest: 1, facts: {pure: true}}
  load_global: &load {srcs: [address: 1], dest: 1, indices: [ACCESS]}
  load_input: {srcs: [address: 1], dest: 1, facts: {pure: true, varies: true}}
  load_shared: *load
  popcount: {srcs: [value: 1], dest: 1, facts: {pure: true}}
  read_clock: {dest: 1}
  shuffle: {srcs: [value: 1, lane: 1], dest: 1}
  store_global: &store {srcs: [value: 1, address: 1], facts: {writes: true}}
  store_output: *store
  store_shared: *store
tables:
  can_reorder:
    type: bool
    safe: false
    rules:
      - when: has(index.ACCESS)
        then: "'volatile' not in index.ACCESS and 'invariant' in index.ACCESS"
      - then: facts.pure
  divergent:
    type: bool
    safe: true
    rules:
      - {when: facts.uniform or not has(dest), then: false}
      - then: facts.varies or any(s.divergent for s in srcs)
  address_src: {type: source, for: has(src.address), rules: [then: src.address]}

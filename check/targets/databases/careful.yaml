# Safe answers of each type, in tables that answer for every intrinsic and in some that do not.
# The lock leaves opcode 2 unused.
name: careful

types:
  access: {bits: {read: 1, write: 2}}

indices:
  N: {type: int32}

intrinsics:
  counted: {doc: Has an index., indices: [N]}
  plain: {doc: Has nothing.}

tables:
  acts: {type: bool, safe: true, rules: [then: false]}
  cost: {type: int64, safe: -70000, for: has(index.N), rules: [then: index.N]}
  moves: {type: bool, safe: false, for: has(index.N), rules: [then: index.N > 0]}
  order: {type: [free, barrier], safe: [barrier, free], for: has(index.N), rules: [then: free]}
  touches: {type: access, safe: all, rules: [then: read]}
  undeclared: {type: uint8, rules: [then: 7]}

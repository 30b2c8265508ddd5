# Frozen: test_fingerprint.py pins this file's digest. It has each operator, at each precedence.
name: expressions
types:
  level: {enum: {below: -1, zero: 0, none: 0, high: 3}}
  access: {bits: {read: 1, write: 2}}
  packed: {fields: {slot: {offset: 0, width: 6}}}
indices: {A: {type: int64}, B: {type: int32}, L: {type: level}, M: {type: access}, P: {type: packed}}
roles: {first: "", second: ""}
facts:
  one: {type: intrinsic, default: op}
  other: {type: intrinsic, default: twin}
context:
  fast: {type: bool}
  known: {type: bool, of: source}
intrinsics:
  op:
    srcs: [first: any, second: {components: 1, optional: true}, rest: {count: any}]
    dest: any
    indices: [A, B, L, M, P]
  twin:
    srcs: [first: 1, second: 1]
    dests: [all: {count: any}]
    indices: [P, M, L, B, A]
tables:
  sums:
    type: int64
    rules: [then: (index.A + index.B) * -(index.A - (index.B - 1)) // 3 % (index.P.slot << 2)]
  bits:
    type: int64
    rules: [then: (index.A | index.B) & ~(index.A ^ 5) ^ index.B >> 1 | 8]
  logic:
    type: bool
    rules:
      - when: not (not context.fast and (index.A < 1 or index.B >= 2))
        then: (index.A != 0) == (index.B > 0)
      - then: index.L in ['zero', 'high'] or 'write' not in index.M
  cases:
    type: level
    rules:
      - {when: index.A <= 0, then: "'zero' if context.fast else 'below'"}
      - {when: src.second.present if context.fast else src.first.known, then: index.L}
      - {then: high}
  loops:
    type: bool
    rules: [then: "any(all(s.bit_size > d.components for d in dests) for s in srcs if s != src.first)"]
  chosen: {type: source, rules: [then: src.first if context.fast else src.second]}
  partner: {type: intrinsic, rules: [then: facts.one if context.fast else facts.other]}
  fixed: {type: [low, top], for: has(dest), rules: [then: top]}
checks:
  plain: {require: index.A > index.B}
  quoted: {require: "'read' in index.M and index.L != 'none'"}

# The database for the tests of what a host file may say.
format: 1
name: small
types:
  access: {bits: {volatile: 1, cached: 2}}
  scope: {enum: [lane, group, device]}
  region: {bits: {bank: 0x3, remote: 0x4}}
  layout: {fields: {rows: {offset: 0, width: 4, type: uint8}}}
indices:
  ACCESS: {type: access}
  SCOPE: {type: scope}
  REGION: {type: region}
  LAYOUT: {type: layout}
roles: {mask: Which lanes take part.}
facts:
  writes: {type: bool, default: false}
context:
  fast: {type: bool}
  constant: {type: bool, of: source}
intrinsics:
  load: {srcs: [address: 1], dest: 4, indices: [ACCESS, SCOPE, REGION, LAYOUT]}
  store:
    srcs: [value: vec, address: 1, mask: {components: 1, optional: true}]
    indices: [ACCESS]
    facts: {writes: true}
  split: {srcs: [parts: {components: 1, count: any}], dests: [low: any, high: any]}
tables:
  writes: {type: bool, safe: true, rules: [then: facts.writes]}
  undecided: {type: bool, rules: [then: facts.writes]}
  hidden: {type: bool, private: true, rules: [then: false]}
  volatile: {type: bool, safe: true, rules: [then: has(index.ACCESS) and 'volatile' in index.ACCESS]}
  wide: {type: bool, safe: true, rules: [then: has(index.SCOPE) and index.SCOPE >= 'group']}
  masked: {type: bool, safe: true, rules: [then: has(src.mask) and not src.mask.constant]}
  foldable: {type: bool, safe: false, rules: [then: all(s.constant for s in srcs)]}
  hurried: {type: bool, safe: false, rules: [then: context.fast]}
  narrow: {type: bool, safe: false, rules: [then: all(d.bit_size < 32 for d in dests)]}
  rows: {type: bool, safe: true, rules: [then: has(index.LAYOUT) and index.LAYOUT.rows > 1]}
  low_region: {type: bool, safe: true, rules: [then: has(index.REGION) and index.REGION & 1 == 1]}
  layout: {type: layout, for: has(index.LAYOUT), rules: [then: index.LAYOUT]}
  scope: {type: scope, for: facts.writes, safe: [device, group, lane], rules: [then: group]}
  opposite: {type: intrinsic, rules: [then: "'load' if facts.writes else 'store'"]}
  order:
    doc: Ends a comment */ too early?
    type: [free, fixed]
    safe: [fixed, free]
    rules: [then: "'fixed' if facts.writes else 'free'"]

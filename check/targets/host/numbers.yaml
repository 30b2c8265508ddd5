# Rules whose meaning depends on this database's numbers, which no host shares.
format: 1
name: numbers

types:
  scope:
    enum: [lane, quad, group, queue, device, system, retired]
  kind:
    # The low bits are a size.
    enum: {int8: 0x108, int32: 0x120, real16: 0x210, real32: 0x220}
  access:
    bits: {read: 1, write: 2, both: 3, fenced: 4, retired: 8, all: 15, cached: 0x80000000}
  layout:
    fields:
      rows: {offset: 0, width: 4, type: uint8}
      scope: {offset: 4, width: 3, type: scope}
      access: {offset: 7, width: 32, type: access}
      skew: {offset: 39, width: 5, type: int32}
      dense: {offset: 44, width: 1, type: bool}
  effects:
    bits: {loads: 1, stores: 2}

indices:
  SCOPE: {type: scope, default: group}
  KIND: {type: kind, default: int32}
  ACCESS: {type: access}
  OTHER: {type: access, default: [read, fenced]}
  LAYOUT: {type: layout}
  RAW: {type: uint32}
  SPARE: {type: uint8, default: 3}

roles: {value: What is moved., mask: Which lanes take part.}

facts:
  fenced_form: {type: intrinsic}

context:
  widest: {type: scope, default: queue}
  allowed: {type: access, default: [both]}
  level: {type: int32, default: 2}
  reach: {type: scope, of: source, default: device}
  uses: {type: access, of: source, default: [all]}
  fixed: {type: bool, of: source, default: true}

intrinsics:
  move:
    srcs: [value: vec, mask: {components: 1, optional: true}]
    dest: {components: vec, bit_size_of: value}
    indices: [SCOPE, KIND, ACCESS, OTHER, LAYOUT, RAW, SPARE]
    facts: {fenced_form: gather}
  gather:
    srcs: [value: 1, rest: {components: any, count: any, optional: true}]
    indices: [SPARE, RAW, LAYOUT, OTHER, ACCESS, KIND, SCOPE]
    facts: {fenced_form: move}

tables:
  wide: {type: bool, safe: true, rules: [then: index.SCOPE >= 'group']}
  narrow: {type: bool, rules: [then: "'quad' > index.SCOPE or index.SCOPE == 'retired'"]}
  within: {type: bool, rules: [then: index.SCOPE <= context.widest]}
  same: {type: bool, rules: [then: index.SCOPE == index.LAYOUT.scope]}
  listed: {type: bool, rules: [then: "index.SCOPE in ['lane', 'quad', 'queue', 'system', 'retired']"]}
  scope_bit: {type: uint32, rules: [then: 1 << index.SCOPE]}
  size: {type: uint8, rules: [then: index.KIND & 0xff]}
  fits: {type: bool, rules: [then: src.value.bit_size == index.KIND & 0xff]}
  one_bit: {type: bool, rules: [then: index.ACCESS & (index.ACCESS - 1) == 0]}
  larger: {type: bool, rules: [then: index.ACCESS > index.OTHER]}
  low_bits: {type: bool, rules: [then: index.ACCESS & 0x1d == 5]}
  subset: {type: bool, rules: [then: index.ACCESS in context.allowed]}
  only_reads: {type: bool, rules: [then: "index.ACCESS & ~'read' == 0"]}
  all_but: {type: bool, rules: [then: "~index.ACCESS ^ 0xff == -256 ^ 2"]}
  exactly: {type: bool, rules: [then: "index.ACCESS in ['read', 'both', 'all', 'retired']"]}
  has_all: {type: bool, rules: [then: "'all' in index.ACCESS | index.OTHER"]}
  with_retired: {type: bool, rules: [then: "index.ACCESS | 'retired' == index.OTHER | 'retired'"]}
  as_number: {type: int64, rules: [then: index.ACCESS]}
  whole: {type: int64, rules: [then: index.LAYOUT + 0]}
  mixed_field: {type: int32, rules: [then: (index.LAYOUT ^ index.RAW).skew]}
  agree: {type: bool, rules: [then: index.LAYOUT.dense == src.value.fixed]}
  spare: {type: int64, rules: [then: (index.RAW << index.SPARE) + context.level]}
  merged: {type: access, safe: all, rules: [then: "index.ACCESS & ~index.OTHER | 'fenced'"]}
  from_raw: {type: access, rules: [then: index.RAW >> 1 & 7]}
  from_field: {type: access, rules: [then: index.LAYOUT.access & context.allowed]}
  reach:
    type: scope
    for: has(src.mask)
    rules: [then: src.mask.reach if index.SCOPE < 'queue' else 'device']
  far: {type: bool, rules: [then: "any(s.reach > index.SCOPE and 'write' in s.uses for s in srcs)"]}
  effects:
    type: effects
    rules: [then: "['loads', 'stores'] if 'both' in index.ACCESS else ['loads']"]
  cost:
    type: [dear, cheap, free]
    safe: [dear, cheap, free]
    rules:
      - {when: "'fenced' in index.ACCESS", then: dear}
      - then: "'cheap' if index.LAYOUT.rows > 3 else 'free'"
  is_cheap: {type: bool, rules: [then: tables.cost == 'cheap']}
  fenced:
    type: intrinsic
    rules: [then: "facts.fenced_form if 'fenced' in index.ACCESS else 'move'"]
  guard:
    type: source
    for: has(src.mask)
    rules: [then: src.mask if src.mask.present else src.value]

checks:
  scope_allowed: {require: index.SCOPE <= context.widest, message: the "scope" is too wide??/}
  near: {require: all(s.reach != 'system' for s in srcs), message: a source is too far}

# Uses each part of the language that toy.yaml does not.
format: 1
name: everything
prefix: all
max_opcodes: 100

flags: {PURE: Has no effect., CHEAP: Costs little.}

types:
  space: {enum: [heap, stack: {doc: Local., spelling: local}]}
  order: {enum: {less: -1, same: {value: 0}}}
  access: {bits: {coherent: 1, volatile: 0x2}}
  operation: {opcodes: toy.yaml}
  packed:
    fields:
      slot: {offset: 0, width: 6, spelling: location}
      order: {offset: 40, width: 2, type: order}

indices:
  IO: {type: packed, default: {slot: 1, order: less}}
  ACCESS: {type: access, default: [coherent], spelling: access}

roles: {address: Where., from: Whence.}

facts:
  reads: {type: space}
  like: {type: intrinsic, inverse: model_of}
  far_form: {type: intrinsic, sibling: far}
  key: {type: source, default: address}
  safe: {type: condition, default: flags.PURE}
  signed: {type: bool, of: source, default: false}
  tied_to: {type: source, of: source}

context:
  limit: {type: int64, default: -1}
  known: {type: bool, of: source}

families:
  memory:
    variants:
      heap: {name: "{member}_{variant}", srcs: [address: 1], flags: [PURE, CHEAP]}
    members:
      load: {dest: {components: vec, bit_sizes: [32]}, indices: [ACCESS], facts: {reads: heap}}
      store:
        only: [heap]
        srcs: [data: vec, ...]
        without: [PURE]
        variants: {heap: {waive: {cheap_is_pure: A store is posted.}}}

intrinsics:
  call:
    srcs: [from: {components: 1, optional: true}, rest: {count: any, facts: {signed: true}}]
    dests: [low: {components: 1, bit_size_of: from}, more: {count: any, facts: {tied_to: from}}]
    facts: {like: load_heap, key: from, safe: src.from.present and src.rest.known}
    overrides: {cost: {then: context.limit // 2, because: It is measured.}}

tables:
  cost:
    type: int64
    rules:
      - {when: has(index.IO) and index.IO.order < 'same', then: index.IO.slot << 2}
      - {then: 1 if facts.safe else -context.limit % 3}
  key: {type: source, for: has(facts.key), rules: [then: facts.key]}
  model: {type: intrinsic, for: has(facts.like), rules: [then: facts.like]}
  needs: {type: access, rules: [{when: flags.PURE, then: []}, {then: volatile}]}
  speed:
    type: [fast, slow]
    rules:
      - when: has(tables.key) and all(s.known or s.signed for s in srcs if s != tables.key)
        then: fast
      - then: "'slow' if 0 < tables.cost <= 4 else 'fast'"

checks:
  cheap_is_pure: {for: flags.CHEAP, require: flags.PURE, message: it has an effect}
  same_space:
    for: has(facts.like.facts.reads)
    require: facts.like.facts.reads in ['heap', 'tile'] and any(d.bit_size > 8 for d in dests)

extend:
  types: {space: {enum: [tile]}}
  tables: {needs: {rules: [{when: has(index.ACCESS), then: index.ACCESS & ~'coherent'}]}}
  families: {memory: {variants: {far: {name: "far_{member}", srcs: [address: 2]}}}}
  intrinsics: {far_load: {indices: [IO], facts: {safe: tables.needs == 0}}}

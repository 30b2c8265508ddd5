# Frozen: test_fingerprint.py pins this file's digest. It has each kind of declaration and shape.
name: declarations
flags: {PURE: "", CHEAP: ""}
types:
  level: {enum: {below: -1, zero: 0, none: 0}}
  access: {bits: {read: 1, write: 2}}
  packed:
    fields: {slot: {offset: 0, width: 6}, level: {offset: 40, width: 2, type: level}}
indices:
  IO: {type: packed, default: {slot: 1, level: below}}
  ACCESS: {type: access, default: [read]}
  SWITCH: {type: bool, default: true}
roles: {address: "", value: ""}
facts:
  level: {type: level, default: below}
  key: {type: source}
  like: {type: intrinsic, inverse: model_of}
  ready: {type: condition, default: flags.PURE}
  pinned: {type: bool, of: source, default: false}
  tied_to: {type: source, of: source}
context:
  limit: {type: int64, default: -1}
  known: {type: bool, of: source, default: true}
families:
  memory:
    variants:
      near: {name: "{member}_near", srcs: [address: 1], flags: [PURE, CHEAP]}
      2d: {name: "{member}_2d", srcs: [address: 2]}
    members:
      load: {dest: {components: vec, bit_sizes: [32]}, indices: [ACCESS, IO], facts: {key: address}}
intrinsics:
  call:
    srcs:
      - value: {components: any, bit_sizes: [8, 24], optional: true}
      - rest: {count: any, facts: {pinned: true, tied_to: value}}
    dests: [low: {components: 1, bit_size_of: value}, more: {count: any}]
    indices: [SWITCH]
    facts: {like: load_near, ready: src.value.present}

# Corners of text, of unsigned values and of CamelCase, and value types without classes.
name: corners
value_types:
  pair: {components: 2, bit_sizes: [16]}
  byte: {components: 1, bit_sizes: [8]}
flags: {NoReturn: Written in CamelCase.}
roles: {leftSide: Written in CamelCase.}
types:
  digits: {bits: {"0": 1, "1": 2, pair: 0xc, none: 0}}
  wide: {bits: {low: 1, top: 0x8000000000000000, ends: 0x8000000000000001}}
  SignedLevel:
    enum:
      - belowZero: {value: -2, spelling: é}
      - one: {value: 1, spelling: same}
      - two: {value: 2, spelling: same}
      - three: {value: 3, spelling: one}
      - also_three: {value: 3, spelling: "3\"\\"}
  levels: {set_of: SignedLevel}
  whole: {fields: {all: {offset: 0, width: 64, type: uint64}}}
  mixed:
    fields:
      firstLevel: {offset: 0, width: 4, type: SignedLevel, spelling: level}
      digits: {offset: 4, width: 5, type: digits, spelling: "a,b"}
      delta: {offset: 9, width: 3, type: int8}
indices:
  DIGITS: {type: digits, positional: true}
  WIDE: {type: wide, spelling: shared}
  OTHER: {type: int64, spelling: shared}
  WHOLE: {type: whole, spelling: WIDE}
  MIXED: {type: mixed, default: {firstLevel: one}, positional: true}
  SignedWord: {type: int32, spelling: signed}
  PAIR: {type: int16, count: 2, default: [-1, 1]}
  SINGLE: {type: float32, positional: true}
  HUGE: {type: uint64}
facts:
  wideCode: {type: uint64, key: true}
  level: {type: SignedLevel, key: true}
  unused: {type: uint8, key: true}
  weight: {type: uint64, of: source}
  someLevels: {type: levels}
context:
  memoryLimit: {type: uint64, default: 0xfffffffffffffff0}
  allowedLevels: {type: levels, default: [belowZero, three]}
intrinsics:
  masks: {indices: [DIGITS, WIDE, OTHER], facts: {wideCode: 0xffffffffffffffff, level: belowZero}}
  packed:
    indices: [WHOLE, MIXED, WIDE]
    aliases: [oldName, masks.packed]
    facts: {wideCode: 1, level: three, someLevels: [one, two]}
    require: index.MIXED.firstLevel in context.allowedLevels
  single: {indices: [SINGLE], spelling: "f=32{", aliases: ["f=32{"], require: index.SINGLE < 1e30}
  twoValues:
    srcs: [leftSide: {type: pair, facts: {weight: 0x8000000000000001}}]
    dest: byte
    flags: [NoReturn]
    indices: [SignedWord, PAIR, HUGE, DIGITS, SINGLE]
    facts: {someLevels: []}
    require: index.HUGE <= context.memoryLimit
tables:
  largestSize: {type: uint64, rules: [{when: has(index.HUGE), then: index.HUGE}, then: 0xffffffffffffffff]}
  # Its name is the same in capitals as in CamelCase.
  v2: {type: [a, b], safe: a, rules: [then: b]}

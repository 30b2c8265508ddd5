# A vocabulary, and two intrinsics, for cases that are about something else.
flags: {PURE: Has no effect.}
types:
  space: {enum: [heap, stack]}
  access: {bits: {coherent: 1, volatile: 2}}
  packed: {fields: {low: {offset: 0, width: 4}}}
indices: {ACCESS: {type: access}, PACKED: {type: packed}}
roles: {address: Where.}
facts:
  reads: {type: space}
  cost: {type: uint8, default: 1}
  like: {type: intrinsic, inverse: model_of}
  key: {type: source}
  safe: {type: condition}
  signed: {type: bool, of: source}
context: {fast: {type: bool}, known: {type: bool, of: source}}
intrinsics:
  load: {srcs: [address: 1], dest: 1, indices: [ACCESS], facts: {reads: heap}}
  nop: {flags: [PURE]}

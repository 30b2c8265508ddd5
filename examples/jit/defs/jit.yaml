# The operations of a small JIT: this file has the vocabulary and the rules, ops/ the operations.
format: 1
name: jit
include: [ops/*.yaml]

types:
  access:
    bits: {volatile: 1, nontemporal: 2}

indices:
  ALIGN: {type: uint32, default: 1, doc: The address is a multiple of this.}
  ACCESS: {type: access, doc: How memory is accessed.}

facts:
  reads:
    doc: It reads memory.
    type: bool
    default: false
    required: has(index.ACCESS) and has(dest)
  writes: {type: bool, default: false, doc: It writes memory.}
  exits: {type: bool, default: false, doc: It may leave the compiled code.}

tables:
  removable:
    doc: The instruction may be deleted when nothing uses its result.
    type: bool
    safe: false
    rules:
      - {when: facts.writes or facts.exits, then: false}
      - {when: facts.reads, then: "'volatile' not in index.ACCESS"}
      # There is no catch-all: an operation with no result and no effect is a mistake.
      - {when: has(dest), then: true}

checks:
  alignment:
    for: has(index.ALIGN)
    require: index.ALIGN != 0 and index.ALIGN & (index.ALIGN - 1) == 0
    message: ALIGN must be a power of two

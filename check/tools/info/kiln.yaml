# One of everything that a page or an explanation can show. The tests know its line numbers.
format: 1
name: kiln
flags:
  PURE: Has no effect.
  UNUSED: No intrinsic has it.
types:
  access: {bits: {volatile: 1, cached: 2}}
  space: {enum: [heap, stack]}
indices:
  ACCESS: {type: access, doc: How memory is accessed.}
  LIMIT: {type: int64, default: 7}
  ALIGN: {type: uint32}
roles:
  address: Where the access goes.
facts:
  reads: {type: space}
  cost: {type: uint8, default: 1}
  implies: {type: access}
  wide_form: {type: intrinsic, inverse: narrow_form}
  register: {type: space, of: source}
  traps: {type: condition}
families:
  memory:
    variants:
      heap: {name: "{member}_heap", facts: {reads: heap}}
      stack: {name: "{member}_stack", facts: {reads: stack}}
    members:
      load:
        doc: Reads a vector from memory, which may take a while if it has to come from far away.
        srcs: [address: {components: 1, bit_sizes: [32, 64]}]
        dest: vec
        indices: [LIMIT, ACCESS, ALIGN]
        facts: {cost: 16, traps: index.LIMIT < 0}
intrinsics:
  add:
    doc: Adds.
    srcs: [a: vec, b: {components: vec, bit_size_of: a}]
    dest: {components: vec, bit_size_of: a}
    flags: [PURE]
    facts: {wide_form: add_carry}
  add_carry:
    doc: Adds, with a carry.
    srcs:
      - a: {components: any, facts: {register: stack}}
      - carry: {components: 1, bit_sizes: [1], optional: true}
      - more: {components: 1, count: any}
    dests: [sum: 1, carry_out: 1]
    flags: [PURE]
    facts: {implies: [volatile, cached]}
  clock:
    doc: "Shows \e[31mred\e[0m, \0, \x9b2J, \u202e and */ \"as text\" in café."
    dest: 1
    indices: [ALIGN]
    waive: {aligned: Any value will do.}
    overrides:
      order: {then: fixed, because: A timing stays where it is.}
tables:
  volatile:
    type: bool
    for: has(facts.reads)
    rules:
      - then: "'volatile' in index.ACCESS or facts.traps"
  order:
    doc: What it stays in order with.
    type: [free, read, fixed]
    rules:
      - {when: flags.PURE, then: free}
      - {when: tables.volatile, then: fixed}
      - {when: has(facts.reads), then: read}
checks:
  aligned:
    for: has(index.ALIGN)
    require: index.ALIGN != 0
    message: ALIGN cannot be zero

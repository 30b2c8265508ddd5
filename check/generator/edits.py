"""One edit of each kind to a small database, with what `diff` and the fingerprint make of it."""

from typing import NamedTuple

BASE = """\
format: 1
name: jit
flags: {PURE: Has no effect., CHEAP: Costs little., SPARE: Unused.}
types:
  space: {enum: [heap, stack, tile], doc: Where data is.}
  access: {bits: {coherent: 1, volatile: 2, streaming: 4}}
  place:
    fields:
      bank: {offset: 0, width: 4}
      lane: {offset: 8, width: 4}
indices:
  ACCESS: {type: access, default: [volatile]}
  ALIGN: {type: uint16, default: 1, doc: In bytes.}
  PLACE: {type: place}
  SHIFT: {type: uint8}
roles: {address: Where., value: What., zone: Unused.}
facts:
  reads: {type: space}
  latency: {type: uint8}
  signed: {type: bool, of: source, default: false}
  like: {type: intrinsic}
  safe: {type: condition}
  vague: {type: bool, of: source}
context:
  fast: {type: bool}
  known: {type: bool, of: source}
  limit: {type: uint8, default: 4}
  wide: {type: bool}
families:
  memory:
    doc: Loads and stores.
    variants:
      heap: {name: "{member}_heap", srcs: [address: 1], facts: {reads: heap}}
      stack: {name: "{member}_stack", srcs: [address: 1], facts: {reads: stack}}
    members:
      load: {dest: {components: vec, bit_sizes: [16, 32]}, indices: [ALIGN, ACCESS]}
      store: {srcs: [value: vec], indices: [ALIGN]}
intrinsics:
  add:
    doc: Adds.
    srcs: [left: vec, right: any]
    dest: {components: vec, bit_size_of: left}
    flags: [PURE, CHEAP]
    facts: {latency: 1, like: call, safe: src.left.known and context.fast}
  call:
    srcs: [callee: 1, chain: {components: 1, optional: true}, rest: {count: any}]
    dests: [low: 1, high: 1]
  yield:
    indices: [SHIFT]
    overrides: {cost: {then: 9, because: It was measured.}}
tables:
  cost:
    doc: In cycles.
    type: uint8
    rules:
      - {when: has(facts.reads) and facts.reads == 'heap', then: 20}
      - {when: flags.CHEAP, then: 1 if context.fast else 2}
      - {then: 5}
  early: {type: bool, for: has(dest), rules: [then: flags.PURE]}
checks:
  aligned: {for: has(index.ALIGN), require: index.ALIGN <= 64, message: Too aligned.}
"""


class Edit(NamedTuple):
    old: str
    new: str
    says: str

    def apply(self):
        assert self.old in BASE
        return BASE.replace(self.old, self.new)


BREAKING = {
    "opcode": Edit("  call:\n", "  bail: {}\n  call:\n", "call (2 -> 3)"),
    "opcode_reused": Edit("  yield:", "  zzz:", "removed one's opcode (that of yield)"),
    "intrinsic_removed": Edit("store: {", "store: {only: [heap], ", "store_stack: removed"),
    "prefix": Edit("name: jit", "name: jit\nprefix: j", "prefix: jit -> j"),
    "flag_number": Edit("{PURE:", "{ODD: x, PURE:", "PURE (1 -> 2)"),
    "flag_removed": Edit(", SPARE: Unused.", "", "flag SPARE: removed"),
    "flag_lost": Edit("[PURE, CHEAP]", "[CHEAP]", "add: flag PURE removed"),
    "role_number": Edit("{address: W", "{base: x, address: W", "value (1 -> 2)"),
    "role_removed": Edit(", zone: Unused.", "", "role zone: removed"),
    "index_number": Edit("  PLACE:", "  BASE: {type: int32}\n  PLACE:", "SHIFT (3 -> 4)"),
    "index_narrowed": Edit("ALIGN: {type: uint16", "ALIGN: {type: uint8", "uint16 -> uint8"),
    "index_wider_than_its_slot": Edit("{type: uint16", "{type: int64", "ACCESS 1 -> 2"),
    "index_default": Edit("default: [volatile]", "default: []", "default: [volatile] -> []"),
    "index_lost": Edit("[ALIGN, ACCESS]", "[ALIGN]", "index ACCESS removed"),
    "index_replaced": Edit("[SHIFT]", "[PLACE]", "index PLACE added"),
    "slots_swapped": Edit("[ALIGN, ACCESS]", "[ACCESS, ALIGN]", "ACCESS 1 -> 0, ALIGN 0 -> 1"),
    "slot_inserted": Edit("[SHIFT]", "[PLACE, SHIFT]", "added; index slots moved (SHIFT 0 -> 1)"),
    "context_number": Edit("  fast:", "  eager: {type: bool}\n  fast:", "fast (0 -> 1)"),
    "context_default": Edit("default: 4", "default: 5", "default: 4 -> 5"),
    "context_removed": Edit("  wide: {type: bool}\n", "", "context value wide: removed"),
    "context_per_source": Edit("wide: {type: bool", "wide: {of: source, type: bool", "of: source"),
    "member_removed": Edit(", tile]", "]", "member 'tile' removed"),
    "member_number": Edit("stack, tile]", "tile, stack]", "member 'stack' value: 1 -> 2"),
    "mask": Edit("streaming: 4", "streaming: 8", "member 'streaming' value: 4 -> 8"),
    "type_needs_two_slots": Edit("ing: 4", "ing: 4, far: 0x100000000", "width: 32 -> 64"),
    "field_moved": Edit("offset: 8", "offset: 9", "field 'lane' offset: 8 -> 9"),
    "field_narrowed": Edit("0, width: 4", "0, width: 3", "field 'bank' width: 4 -> 3"),
    "field_type": Edit("0, width: 4", "0, width: 4, type: int32", "type: uint32 -> int32"),
    "fact_type": Edit("latency: {type: uint8", "latency: {type: int64", "uint8 -> int64"),
    "source_fact_type": Edit("vague: {type: bool", "vague: {type: uint8", "bool -> uint8"),
    "fact_lost": Edit("latency: 1, ", "", "fact latency: 1 -> (none)"),
    "sources_swapped": Edit("left: vec, right: any", "right: any, left: vec", "left 0 -> 1"),
    "source_added": Edit("right: any", "right: any, carry: 1", "source 'carry' added"),
    "source_removed": Edit(", right: any", "", "source 'right' removed"),
    "role_renamed": Edit("[value: vec]", "[data: vec]", "source 'value' renamed to 'data'"),
    "components_narrowed": Edit("right: any", "right: 2", "components: any -> 2"),
    "bit_sizes_narrowed": Edit("[16, 32]", "[32, 64]", "bit sizes: [16, 32] -> [32, 64]"),
    "bit_sizes_limited": Edit("right: any", "right: {bit_sizes: [8]}", "any -> [8]"),
    "bit_size_tied": Edit("right: any", "right: {bit_size_of: left}", "any -> those of 'left'"),
    "bit_size_retied": Edit("size_of: left", "size_of: right", "-> those of 'right'"),
    "now_required": Edit(", optional: true", "", "'chain' is no longer optional"),
    "not_repeated": Edit("{count: any}", "any", "'rest' is no longer repeated"),
    "result_added": Edit("  yield:\n", "  yield:\n    dest: 1\n", "result added"),
    "second_result_removed": Edit(", high: 1", "", "result 'high' removed"),
    "results_swapped": Edit("low: 1, high: 1", "high: 1, low: 1", "results moved"),
    "table_removed": Edit("  early:", "  #", "table early: removed"),
    "table_type": Edit("type: uint8\n    rules", "type: uint16\n    rules", "uint8 -> uint16"),
    "answer_lost": Edit("for: has(dest)", "for: flags.PURE", "early no longer has an answer"),
    "check_added": Edit("checks:", "checks:\n  quick: {require: context.fast}", "check quick now"),
    "check_tightened": Edit("<= 64", "<= 32", "(index.ALIGN <= 64) -> (index.ALIGN <= 32)"),
    "family_renamed": Edit("  memory:", "  storage:", "family memory: removed"),
    "variant_renamed": Edit("  stack: {name", "  frame: {name", "variant 'stack' removed"),
}

COMPATIBLE = {
    "intrinsic_added": Edit("tables:", "  zap: {}\ntables:", "intrinsic zap: added"),
    "flag_added": Edit("{PURE:", "{TINY: x, PURE:", "flag TINY: added"),
    "flag_gained": Edit("[PURE, CHEAP]", "[PURE, CHEAP, SPARE]", "add: flag SPARE added"),
    "index_appended": Edit("[SHIFT]", "[SHIFT, PLACE]", "yield: index PLACE added"),
    "index_widened": Edit("SHIFT: {type: uint8", "SHIFT: {type: int32", "uint8 -> int32"),
    "member_added": Edit(" tile]", " tile, pool]", "member 'pool' added"),
    "field_added": Edit("      lane:", "      row: {offset: 4, width: 1}\n      lane:", "'row'"),
    "field_widened": Edit("0, width: 4", "0, width: 5", "width: 4 -> 5"),
    "fact_value": Edit("latency: 1", "latency: 2", "fact latency: 1 -> 2"),
    "relation": Edit("like: call", "like: yield", "fact like: call -> yield"),
    "condition": Edit("known and context.fast", "known or context.fast", "fact safe:"),
    "source_fact": Edit("right: any", "right: {facts: {signed: true}}", "signed: false -> true"),
    "free_source_renamed": Edit("right: any", "other: any", "'right' renamed to 'other'"),
    "optional_source": Edit("right: any", "right: any, c: {optional: true}", "'c' added"),
    "now_optional": Edit("right: any", "right: {optional: true}", "is now optional"),
    "components_widened": Edit("callee: 1", "callee: any", "components: 1 -> any"),
    "bit_sizes_widened": Edit("[16, 32]", "[8, 16, 32]", "[16, 32] -> [8, 16, 32]"),
    "bit_size_freed": Edit(", bit_size_of: left", "", "those of 'left' -> any"),
    "table_added": Edit("tables:", "tables:\n  odd: {type: bool, rules: [then: true]}", "odd: add"),
    "answer": Edit("then: 20", "then: 21", "cost: 20 -> 21"),
    "answer_by_call": Edit("else 2", "else 3", "else 2) -> (1 if context.fast else 3)"),
    "answer_gained": Edit("for: has(dest), ", "", "early: (none) -> false"),
    "override": Edit("then: 9", "then: 8", "yield: cost: 9 -> 8"),
    "check_removed": Edit("  aligned:", "  #", "check aligned no longer applies"),
    "check_loosened": Edit("<= 64", "< 256", "-> (index.ALIGN < 256)"),
    "check_renamed": Edit("  aligned:", "  modest:", "check modest now applies"),
}

# These change nothing that a program could depend on.
COSMETIC = {
    "intrinsic_doc": Edit("Adds.", "Sums.", "intrinsic add: doc edited"),
    "flag_doc": Edit("Costs little.", "Quick.", "flag CHEAP: doc edited"),
    "type_doc": Edit("Where data is.", "A space.", "type space: doc edited"),
    "index_doc": Edit("In bytes.", "Bytes.", "index ALIGN: doc edited"),
    "role_doc": Edit("What.", "The data.", "role value: doc edited"),
    "family_doc": Edit("Loads and stores.", "Accesses.", "family memory: doc edited"),
    "table_doc": Edit("In cycles.", "Cycles.", "table cost: doc edited"),
    "member_doc": Edit(" tile]", " tile: {doc: On chip.}]", "member 'tile' doc edited"),
    "spelling": Edit("SHIFT: {", "SHIFT: {spelling: shl, ", "spelling: SHIFT -> shl"),
    "message": Edit("Too aligned.", "At most 64.", "check aligned: message edited"),
    "rule_reworded": Edit("{then: 5}", "{then: 2 + 3}", "table cost: rules edited"),
    "reason": Edit("It was measured.", "Timed.", ""),
    "comment": Edit("flags: {", "# A comment.\n\nflags: {", ""),
    "condition_spacing": Edit("known and context", "known   and   context", ""),
    "flag_order": Edit("[PURE, CHEAP]", "[CHEAP, PURE]", ""),
    "bit_size_order": Edit("[16, 32]", "[32, 0x10]", ""),
}

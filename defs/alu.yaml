# The ALU opcodes of the reference IR, with the names and signatures of Mesa 25.0 to 26.1.6.
#
# Every opcode is a pure function of its sources. A `vec` source or result is as wide as the
# instruction and is worked on one component at a time. Operands without one fixed bit size all
# share that of the first such source. What each opcode computes is in libintrinsics/reference/alu/eval.h.
format: 1
name: alu
prefix: alu
include: [alu/*.yaml]

flags:
  COMMUTATIVE: The first two sources may be swapped.
  ASSOCIATIVE: A chain of this operation may be regrouped without changing the result.
  INEXACT_ASSOCIATIVE: A chain may be regrouped where a different rounding is acceptable.
  SELECTION: The result is the second or the third source, as the first decides.
  CONVERSION: The result is the same number in another type or size.

types:
  base_type:
    enum: [uint, int, float, bool]
  work_kind:
    enum:
      copy: {value: 0, doc: Copies whole components.}
      repack: {value: 1, doc: Splits or joins components and changes no bit.}
      modifier: {value: 2, doc: Hardware usually folds it into a neighbouring instruction.}
      simple: {value: 3, doc: About one machine instruction a component.}
      iterative: {value: 4, doc: Division and the transcendental functions.}

facts:
  input_type: {type: base_type, of: source, default: uint, doc: How the source's bits are read.}
  output_type: {type: base_type, default: uint, doc: How the result's bits are meant.}
  work: {type: work_kind, default: simple, doc: What computing the result takes.}
  min_bit_size: {type: uint8, default: 1, doc: The narrowest first source that Mesa's validator accepts.}

tables:
  is_mov:
    doc: Whether the result is the only source, swizzled.
    type: bool
    safe: false
    used_by: [copy-prop, optimize, load-store-vectorize, vectorize]
    rules:
      - then: facts.work == 'copy' and dest.is_vec
  is_vec:
    doc: Whether component N of the result is the scalar source N.
    type: bool
    safe: false
    used_by: [copy-prop, undef, optimize, load-store-vectorize, lower-phis-to-scalar]
    rules:
      - then: facts.work == 'copy' and not dest.is_vec
  only_moves_bits:
    doc: Whether every bit of the result is a bit of a source, so undefined sources give an undefined result.
    type: bool
    safe: false
    used_by: [undef, optimize]
    rules:
      - then: facts.work in ['copy', 'repack']
  is_conversion:
    doc: Whether the result is the same number in another type or size.
    type: bool
    rules:
      - then: flags.CONVERSION
  per_component:
    doc: Whether component N of the result depends only on component N of each source, so the instruction may be split or widened.
    type: bool
    safe: false
    used_by: [vectorize, lower-phis-to-scalar]
    rules:
      - then: dest.is_vec and all(s.is_vec for s in srcs)
  min_src_bit_size:
    doc: The least bit size of the first source, where Mesa demands more than the signature does.
    type: uint8
    rules:
      - then: facts.min_bit_size
  cost:
    doc: What running the instruction needlessly costs, as when a branch is flattened.
    type: [free, cheap, expensive]
    used_by: [peephole-select, optimize]
    rules:
      - {when: "facts.work in ['copy', 'modifier']", then: free}
      - {when: "facts.work in ['repack', 'simple']", then: cheap}
      - {when: facts.work == 'iterative', then: expensive}

checks:
  regrouping_has_one_meaning:
    require: not (flags.ASSOCIATIVE and flags.INEXACT_ASSOCIATIVE)
    message: an operation is associative either exactly or inexactly

# What an intrinsic says about itself. The rules under tables/ turn these into answers for passes.
#
# Forgetting a fact never makes an answer bolder in silence, as `intrinsic-gen omissions` checks.
# Either the answers become more careful, or one of two things happens:
#
#   - Generation fails, naming a table that has no answer. A result must say how it differs between
#     invocations, by `varies` or `divergent_if`. An intrinsic without CAN_ELIMINATE must say why it
#     is kept, by `writes` or `effect`. An interpolation of a variable must name its `offset_form`.
#   - A warning asks for the fact, because its `required` holds. Answer with a value, or with `none`
#     or `false` if it does not apply. `effect` has a word `none`, so a plain store says `null`.
facts:
  # Memory. An atomic reads and writes one space; a copy may name two.
  reads:
    type: space
    doc: The storage whose contents the call reads.
    required: >-
      has(facts.writes) and (has(dest) or has(src.src_deref) or not has(src.value)) or
      has(facts.effect) and (has(dest) or facts.effect in ['launch', 'call', 'opaque']) or
      has(dest) and any(true for s in srcs) and not has(facts.queries) and
      not facts.looks_up_state and
      (has(tables.offset_src) or has(src.deref) or has(src.sample) or not tables.involves_lanes)
  writes:
    type: space
    doc: The storage whose contents the call changes.
    required: has(facts.effect) and facts.effect in ['demote_samples', 'call', 'opaque']
  atomic:
    type: bool
    default: false
    doc: Reads and writes one location indivisibly.
    required: tables.updates_in_place
  layout:
    type: layout
    doc: >-
      How the components of an access lie in memory. Stating it lets passes split, merge and pass
      the access, so leave it out for formatted, swizzled, bounded or whole-subgroup accesses and
      for offsets in other units.
  queries:
    type: query
    doc: What it reports about a resource, without touching the contents.
  speculates_unasked:
    type: bool
    default: false
    doc: Cannot fault, so its ACCESS need not say can_speculate.
  looks_up_state:
    type: bool
    default: false
    doc: Its sources pick an entry of a constant table, such as of handles or sample positions.
  image_form:
    type: image_form
    doc: How the `resource` source of an image operation names the image.
    required: has(index.IMAGE_DIM) and has(src.resource)
  bindless:
    type: bool
    default: false
    doc: Reaches a resource through a handle that the shader computes, not through a binding.
    required: not has(facts.image_form) and (has(src.resource) or has(index.DESC_SET))

  # Inputs and outputs.
  may_read_input:
    type: bool
    doc: >-
      What it reads may be the inputs of the stage, which a driver keeps with its outputs, in shared
      memory or in registers. A driver's read of those is taken to, unless this says otherwise.
  interpolates:
    type: bool
    default: false
    doc: Evaluates a fragment input at a chosen place, such as a sample, an offset or a vertex.
  offset_form:
    type: intrinsic
    doc: >-
      The load that an interpolation of a variable becomes when IO is lowered to offsets. The
      sources after the deref go to the `barycentric` if there is one, or else to this load.
  barycentric:
    type: intrinsic
    doc: The intrinsic that computes the weights for the `offset_form`.
    required: has(facts.offset_form)
  per_primitive:
    type: bool
    default: false
    doc: Accesses an input or output that has one value for each primitive.
  per_sample:
    type: bool
    default: false
    doc: Stands for an input's `sample` qualifier, so the shader runs once for each sample.
    required: has(index.INTERP_MODE) and not any(true for s in srcs)
  system_value:
    type: system_value
    doc: The built-in input that it reads.
    required: >-
      has(dest) and flags.CAN_ELIMINATE and not has(facts.reads) and not any(true for s in srcs) and
      not (has(facts.lanes) and facts.lanes == 'active') or
      has(index.INTERP_MODE) and not has(src.offset)
  linear_system_value:
    type: system_value
    doc: The built-in input that it reads instead when INTERP_MODE is noperspective.
    required: has(facts.system_value) and has(index.INTERP_MODE)

  # Control.
  effect:
    type: effect
    doc: What it does besides giving a result and writing the space in `writes`.
    required: >-
      has(facts.writes) and not has(facts.layout) and not has(facts.image_form) and
      (has(facts.vendor) or facts.writes == 'driver_register')
  conditional_of:
    type: intrinsic
    inverse: conditional_form
    doc: Does what that intrinsic does, in the invocations whose `condition` source is true.

  # Other invocations.
  lanes:
    type: lanes
    doc: How the result depends on the other invocations of the subgroup.
    required: >-
      has(dest) and has(index.INTERP_MODE) and any(true for s in srcs) and not has(src.offset) or
      has(facts.reads) and has(index.ACCESS) and has(facts.varies) and facts.varies == 'invocation'
  uniform_controls:
    type: bool
    default: false
    doc: Its sources, other than a `value`, must be the same in all active lanes.
    required: >-
      has(facts.lanes) and facts.lanes == 'permute' and
      any(not (has(src.value) and s == src.value) for s in srcs) or
      flags.CAN_REORDER and has(dest) and any(true for s in srcs) and not tables.fetches_result and
      not has(facts.lanes) and not (has(facts.varies) and facts.varies == 'sources')
  varies:
    type: variation
    doc: Between which invocations the result can differ.
    required: >-
      has(dest) and has(facts.reads) and not has(facts.divergent_if) and
      (has(facts.lanes) or facts.reads == 'push_const' or has(facts.vendor) and not facts.atomic)
  divergent_if:
    type: condition
    doc: When the result can differ within a subgroup, for cases that no word of `varies` fits.

  # Where it belongs.
  stages:
    type: stage
    doc: The only stages in which it is valid. Without this it is valid in all.
  vendor:
    type: vendor
    doc: The driver or GPU family that it belongs to.
  replaced_by:
    type: intrinsic
    doc: Mesa has retired it, and uses that intrinsic instead.
  implied_atomic_op:
    type: atomic_op
    doc: The operation of an atomic that has no ATOMIC_OP index.
  behaves_like:
    type: intrinsic
    doc: Lends it the meaning of that intrinsic in the reference interpreter. No table reads this.

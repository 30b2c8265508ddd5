# Facts that contradict each other, or look mistaken. These fold to constants, so they are reported
# by generation and cost a call nothing.
checks:
  side_effect_is_kept:
    for: has(facts.writes) or has(facts.effect)
    require: not flags.CAN_ELIMINATE
    message: an intrinsic that writes memory or has an effect cannot have CAN_ELIMINATE

  atomic_reads_and_writes:
    for: facts.atomic
    require: has(facts.reads) and has(facts.writes) and facts.reads == facts.writes
    message: an atomic must state one space as both `reads` and `writes`

  atomic_op_is_atomic:
    for: has(index.ATOMIC_OP) or has(facts.implied_atomic_op)
    require: facts.atomic
    message: "an intrinsic with an atomic operation must state `atomic: true`"

  deref_read_has_source:
    for: has(facts.reads) and facts.reads == 'deref'
    require: has(src.deref) or has(src.src_deref)
    message: "`reads: deref` needs a source named `deref` or `src_deref`"

  deref_write_has_source:
    for: has(facts.writes) and facts.writes == 'deref'
    require: has(src.deref) or has(src.dst_deref)
    message: "`writes: deref` needs a source named `deref` or `dst_deref`"

  layout_is_a_vector_access:
    for: has(facts.layout) and tables.memory_access in ['none', 'load', 'store']
    require: >-
      has(facts.reads) and has(dest) and dest.is_vec or
      has(facts.writes) and has(src.value) and src.value.is_vec
    message: a `layout` needs a `vec` result that is read, or a `vec` source `value` to write

  slots_have_a_component:
    for: has(facts.layout) and facts.layout == 'slots'
    require: has(index.COMPONENT) and has(index.IO_SEMANTICS) and has(src.offset)
    message: "`layout: slots` needs COMPONENT, IO_SEMANTICS and a source named `offset`"

  image_has_resource:
    for: has(facts.image_form)
    require: has(src.resource) and has(index.IMAGE_DIM)
    message: an image operation needs IMAGE_DIM and a source named `resource`

  offset_form_interpolates:
    for: has(facts.offset_form)
    require: facts.interpolates and facts.offset_form.facts.interpolates
    message: "an intrinsic and its `offset_form` must both state `interpolates: true`"

  conditional_has_condition:
    for: has(facts.conditional_of)
    require: has(src.condition)
    message: a conditional form needs a source named `condition`

  conditional_has_same_effect:
    for: has(facts.conditional_of)
    require: >-
      has(facts.effect) and has(facts.conditional_of.facts.effect) and
      facts.effect == facts.conditional_of.facts.effect
    message: a conditional form and its plain form must state the same `effect`

  variation_is_stated_once:
    for: has(facts.divergent_if)
    require: not has(facts.varies)
    message: state `varies` or `divergent_if`, not both

  quad_is_subgroup:
    for: flags.QUADGROUP
    require: flags.SUBGROUP
    message: QUADGROUP comes with SUBGROUP

  replacement_is_current:
    for: has(facts.replaced_by)
    require: not has(facts.replaced_by.facts.replaced_by)
    message: "`replaced_by` must name an intrinsic that is not itself retired"

  reordered_read_is_constant:
    severity: warning
    for: flags.CAN_REORDER and has(facts.reads)
    require: not any(has(i.facts.writes) and i.facts.writes == facts.reads for i in intrinsics)
    message: it has CAN_REORDER but reads what an intrinsic writes, so the tables ignore the flag

  stored_source_is_value:
    severity: warning
    for: >-
      has(facts.writes) and not has(facts.reads) and
      (has(index.WRITE_MASK) or has(tables.offset_src) or any(s.is_vec for s in srcs))
    require: has(src.value)
    message: the source that it stores must be named `value`, or tables and checks pass it over

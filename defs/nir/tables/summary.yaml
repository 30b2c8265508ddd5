# What a call adds to the summary of its shader. Slots come from `io_access` and `variable_access`.
tables:
  reads_system_value:
    doc: The built-in input that the call reads.
    for: has(facts.system_value)
    type: system_value
    used_by: [divergence, gather-info, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings]
    rules:
      - when: has(facts.linear_system_value) and index.INTERP_MODE == 'noperspective'
        then: facts.linear_system_value
      - then: facts.system_value

  uses_discard:
    doc: The call may drop a fragment or some of its samples.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - {when: tables.side_effect == 'demote_samples', then: true}
      # Drivers also use kills to end invocations of other stages.
      - then: tables.side_effect in ['terminate', 'demote'] and 'fragment' in context.stage

  uses_control_barrier:
    doc: The call makes invocations wait for each other.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - then: >-
          tables.side_effect == 'barrier' and
          has(index.EXECUTION_SCOPE) and index.EXECUTION_SCOPE != 'none'

  uses_memory_barrier:
    doc: The call orders memory accesses.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_effect, then: true, warning: its `effect` is not classified}
      - then: >-
          tables.side_effect == 'barrier' and
          (not has(index.MEMORY_SCOPE) or index.MEMORY_SCOPE != 'none')

  uses_wide_subgroup:
    doc: The call involves lanes beyond its own quad.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_lanes, then: true, warning: its `lanes` is not classified}
      - {when: tables.has_unflagged_lanes, then: not tables.takes_derivative}
      - then: flags.SUBGROUP and not flags.QUADGROUP

  quad_helpers:
    doc: Which helper lanes a fragment shader must run. `coarse` needs three lanes of each quad.
    type: [none, coarse, full]
    safe: [full, coarse, none]
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_lanes, then: full, warning: its `lanes` is not classified}
      - {when: not flags.QUADGROUP and not tables.has_unflagged_lanes, then: none}
      - {when: has(facts.lanes) and facts.lanes == 'derivative', then: coarse}
      - then: full

  uses_resource_query:
    doc: The call reads a size, level count or sample count from a descriptor.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_query, then: true, warning: what it `queries` is not classified}
      - then: has(facts.queries) and facts.queries == 'extent'

  uses_bindless:
    doc: The call reaches a resource through a handle.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.has_new_image_form, then: true, warning: its `image_form` is not classified}
      - then: facts.bindless or has(facts.image_form) and facts.image_form not in ['deref', 'index']

  uses_sample_qualifier:
    doc: The call makes a fragment shader run for each sample, as a `sample` input does.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - then: facts.per_sample

  uses_fbfetch:
    doc: The call reads the framebuffer.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - {when: tables.reads_new_space, then: true, warning: the space it reads is not classified}
      - when: tables.io_access == 'load_output'
        then: index.IO_SEMANTICS.fb_fetch_output
      - when: has(facts.image_form) and tables.memory_access == 'load'
        then: index.IMAGE_DIM in ['subpass', 'subpass_ms']
      - then: false

  has_unflagged_lanes:
    doc: It involves other lanes, in a release such as 25.0 whose flags never say so.
    type: bool
    private: true
    rules:
      - then: >-
          has(facts.lanes) and facts.lanes != 'helper' and
          not any(i.flags.SUBGROUP for i in intrinsics)

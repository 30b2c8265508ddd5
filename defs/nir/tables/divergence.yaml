# Whether a result can differ between the invocations of a subgroup.
#
# `'x' in context.stage` reads "the stage may be x". Write conditions so that a wider set of stages
# can only make a result divergent; the unknown stage is then safe.
tables:
  divergent:
    doc: >-
      The result can differ between the invocations of a subgroup. An intrinsic says when with the
      fact `varies` or `divergent_if`.
    type: bool
    safe: true
    used_by: [divergence]
    rules:
      - {when: not has(dest), then: false}
      - {when: has(facts.varies) and facts.varies == 'invocation', then: true}
      - when: >-
          not has(facts.varies) and not has(facts.divergent_if) and
          (tables.updates_in_place or has(facts.reads) and facts.reads in ['scratch', 'object'])
        then: true

      - when: has(facts.varies) and not 'never' <= facts.varies <= 'invocation'
        then: true
        warning: how it `varies` is not classified
      - when: not has(facts.varies) and not has(facts.divergent_if) and tables.reads_new_space
        then: true
        warning: the space it reads is not classified

      # A scalar load has one result; a load that helpers skip leaves theirs undefined.
      - {when: has(index.ACCESS) and 'smem_amd' in index.ACCESS, then: false}
      - {when: has(index.ACCESS) and 'skip_helpers' in index.ACCESS, then: true}

      - {when: has(facts.divergent_if), then: facts.divergent_if}
      - {when: has(facts.varies) and facts.varies == 'never', then: false}
      - when: has(facts.varies) and facts.varies == 'subgroup'
        then: tables.spans_subgroups

      # Inputs and outputs are not listed: how they vary depends on the stage, so each must say.
      - when: >-
          facts.varies == 'location' if has(facts.varies) else
          has(facts.reads) and facts.reads in [
            'deref', 'by_modes', 'uniform', 'push_const', 'constant', 'ubo', 'global_constant',
            'ssbo', 'global', 'image', 'counter', 'shared', 'task_payload']
        then: tables.divergent_location or tables.may_tear

      - {when: has(facts.varies) and any(s.divergent for s in srcs), then: true}
      - {when: has(facts.varies) and facts.varies == 'sources', then: false}
      - when: has(facts.varies) and facts.varies == 'workgroup'
        then: >-
          'compute' in context.stage and
          'multiple_workgroup_per_compute_subgroup' in context.divergence_options
      - when: has(facts.varies) and facts.varies == 'view'
        then: >-
          'view_index_uniform' not in context.divergence_options and
          (context.stage != 'fragment' or
           'single_prim_per_subgroup' not in context.divergence_options)
      - when: has(facts.varies) and facts.varies == 'patch'
        then: tables.spans_patches
      - when: has(facts.varies) and facts.varies == 'primitive'
        then: "'single_prim_per_subgroup' not in context.divergence_options"

  # Parts of the above, which a `divergent_if` may use too.

  divergent_location:
    doc: The sources may name different locations in different invocations.
    for: has(dest)
    type: bool
    safe: true
    rules:
      # Without non_uniform the shader promises that all lanes name one resource.
      - when: has(src.resource) and has(index.ACCESS) and 'non_uniform' not in index.ACCESS
        then: any(s.divergent for s in srcs if s != src.resource)
      - then: any(s.divergent for s in srcs)

  may_tear:
    doc: Invocations that read one location may see different values, because it is being written.
    for: has(dest)
    type: bool
    safe: true
    rules:
      - when: >-
          not has(facts.reads) or
          facts.reads in ['input', 'uniform', 'push_const', 'constant', 'ubo', 'global_constant']
        then: false
      - {when: "'uniform_load_tears' not in context.divergence_options", then: false}
      - {when: not has(index.ACCESS) or facts.reads == 'shared', then: true}
      - {when: "'non_writeable' in index.ACCESS", then: false}
      - then: >-
          not context.assume_no_data_races or
          'atomic' in index.ACCESS or 'volatile' in index.ACCESS

  spans_subgroups:
    doc: The invocations being compared may belong to different subgroups.
    for: has(dest)
    type: bool
    safe: true
    rules:
      - then: >-
          'vertex' in context.divergence_options or
          'across_subgroups' in context.divergence_options

  spans_patches:
    doc: A subgroup may hold invocations of several tessellation patches.
    for: has(facts.divergent_if) or has(facts.varies) and facts.varies == 'patch'
    type: bool
    safe: true
    rules:
      - then: >-
          'tess_ctrl' in context.stage and
          'single_patch_per_tcs_subgroup' not in context.divergence_options or
          'tess_eval' in context.stage and
          'single_patch_per_tes_subgroup' not in context.divergence_options

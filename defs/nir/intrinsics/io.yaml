# Inputs and outputs by slot, after their variables are lowered. The `offset` counts slots from the
# location in IO_SEMANTICS; BASE is the driver's own number for that location.
families:
  constant_load:
    members:
      input:
        doc: Reads an input that is not interpolated and has no element for each vertex.
        srcs: [offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          reads: input
          layout: slots
          # A flat input in a fragment shader, a patch input in an evaluation shader.
          divergent_if: >-
            'across_subgroups' in context.divergence_options or
            context.stage not in ['fragment', 'tess_eval'] or
            context.stage == 'fragment' and (src.offset.divergent or
              'single_prim_per_subgroup' not in context.divergence_options) or
            context.stage == 'tess_eval' and 'vertex' not in context.divergence_options and
            (src.offset.divergent or tables.spans_patches)
      per_vertex_input:
        doc: Reads an input of one vertex of the incoming patch or primitive.
        srcs: [vertex: 1, offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          reads: input
          layout: slots
          divergent_if: >-
            context.stage != 'tess_eval' or tables.spans_patches or tables.divergent_location or
            'across_subgroups' in context.divergence_options
      per_primitive_input:
        doc: Reads a fragment input that a mesh shader wrote for the whole primitive.
        srcs: [offset: 1]
        indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          reads: input
          layout: slots
          per_primitive: true
          stages: [fragment]
          divergent_if: >-
            context.stage != 'fragment' or src.offset.divergent or
            'single_prim_per_subgroup' not in context.divergence_options or
            'across_subgroups' in context.divergence_options
      interpolated_input:
        doc: Interpolates a fragment input with the given barycentric weights.
        srcs: [barycentric: 2, offset: 1]
        indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          {reads: input, layout: slots, interpolates: true, varies: invocation, stages: [fragment]}
      input_vertex:
        doc: Reads the value that a fragment input has at one vertex of the primitive.
        srcs: [vertex: 1, offset: 1]
        indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          {reads: input, layout: slots, interpolates: true, varies: primitive, stages: [fragment]}
      fs_input_interp_deltas:
        doc: Gives one channel of an input at the first vertex, and its changes to the other two.
        srcs: [offset: 1]
        dest: 3
        indices: [BASE, COMPONENT, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {reads: input, varies: primitive, stages: [fragment]}

  load:
    members:
      output:
        doc: Reads back an output, or in a fragment shader fetches from the framebuffer.
        srcs: [offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          reads: output
          layout: slots
          # Only these stages share such outputs between invocations.
          divergent_if: >-
            context.stage not in ['tess_ctrl', 'task', 'mesh'] or
            src.offset.divergent or tables.spans_patches
      per_vertex_output:
        doc: Reads back an output of one vertex of the patch or mesh.
        srcs: [vertex: 1, offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {reads: output, layout: slots, varies: patch, stages: [tess_ctrl, mesh]}
      per_view_output:
        doc: Reads back an output of one view.
        srcs: [view: 1, offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          reads: output
          layout: slots
          divergent_if: >-
            context.stage not in ['tess_ctrl', 'mesh'] or
            tables.divergent_location or tables.spans_patches
      per_primitive_output:
        doc: Reads back an output of one primitive of the mesh.
        srcs: [primitive: 1, offset: 1]
        indices: [BASE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {reads: output, layout: slots, per_primitive: true, varies: sources, stages: [mesh]}
      pixel_local:
        doc: Reads pixel local storage, converting from FORMAT.
        srcs: [offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, FORMAT, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {reads: pixel_local, varies: invocation, stages: [fragment]}

  store:
    members:
      output:
        doc: Writes an output.
        srcs: [offset: 1]
        indices:
          [BASE, RANGE, WRITE_MASK, COMPONENT, SRC_TYPE, IO_SEMANTICS, IO_XFB, IO_XFB2,
           IO_SEMANTICS2]
        facts: {writes: output, layout: slots}
      per_vertex_output:
        doc: Writes an output of one vertex of the patch or mesh.
        srcs: [vertex: 1, offset: 1]
        indices: [BASE, RANGE, WRITE_MASK, COMPONENT, SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {writes: output, layout: slots, stages: [tess_ctrl, mesh]}
      per_view_output:
        doc: Writes an output of one view.
        srcs: [view: 1, offset: 1]
        indices: [BASE, RANGE, WRITE_MASK, COMPONENT, SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {writes: output, layout: slots}
      per_primitive_output:
        doc: Writes an output of one primitive of the mesh.
        srcs: [primitive: 1, offset: 1]
        indices: [BASE, RANGE, WRITE_MASK, COMPONENT, SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {writes: output, layout: slots, per_primitive: true, stages: [mesh]}
      pixel_local:
        doc: Writes pixel local storage, converting to FORMAT.
        srcs: [offset: 1]
        indices: [BASE, RANGE, WRITE_MASK, COMPONENT, FORMAT, SRC_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {writes: pixel_local, stages: [fragment]}

  # Where in the primitive a fragment lies. `weights` feed load_interpolated_input; `coord` is the
  # shader's own gl_BaryCoordEXT, with a weight for each of the three vertices.
  barycentric:
    variants:
      weights:
        name: load_barycentric_{member}
        dest: 2
        indices: [INTERP_MODE]
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts: {varies: invocation, stages: [fragment]}
      coord:
        name: load_barycentric_coord_{member}
        dest: 3
        indices: [INTERP_MODE]
        flags: [CAN_ELIMINATE, CAN_REORDER]
        facts:
          varies: invocation
          stages: [fragment]
          system_value: barycentric_persp_coord
          linear_system_value: barycentric_linear_coord
    members:
      pixel:
        doc: Gives the barycentric position of the pixel's centre.
        facts: {per_sample: false}
        variants:
          weights:
            facts:
              system_value: barycentric_persp_pixel
              linear_system_value: barycentric_linear_pixel
      centroid:
        doc: Gives the barycentric position of the centroid of the covered samples.
        facts: {per_sample: false}
        variants:
          weights:
            facts:
              system_value: barycentric_persp_centroid
              linear_system_value: barycentric_linear_centroid
      sample:
        doc: Gives the barycentric position of the sample being shaded.
        facts: {per_sample: true}
        variants:
          weights:
            facts:
              system_value: barycentric_persp_sample
              linear_system_value: barycentric_linear_sample
      # Drivers move the weights of the centre along their derivatives to get these two.
      at_sample:
        doc: Gives the barycentric position of the given sample.
        srcs: [sample: 1]
        facts: {looks_up_state: true, lanes: derivative}
        variants: {weights: {facts: {system_value: none}}}
      at_offset:
        doc: Gives the barycentric position at a displacement from the pixel's centre.
        srcs: [displacement: 2]
        facts: {lanes: derivative, reads: none}
        variants: {weights: {facts: {system_value: none}}}
      model:
        doc: Gives I/W, J/W and 1/W at the pixel's centre, for a shader that interpolates by itself.
        only: [weights]
        dest: 3
        facts: {system_value: barycentric_pull_model, linear_system_value: none, per_sample: false}

# Geometry and tessellation shaders run as compute shaders, for GPUs that lack those stages.
families:
  system_value:
    members:
      # The parameter blocks that the driver fills for each draw.
      vertex_param_buffer_poly:
        doc: The address of the parameters of the stage whose vertices are written or read here.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: poly, varies: never, system_value: none}
      geometry_param_buffer_poly:
        doc: The address of the parameters of the geometry stage.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: poly, varies: never, system_value: none}
      tess_param_buffer_poly:
        doc: The address of the parameters of tessellation.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: poly, varies: never, system_value: none}
      stat_query_address_poly:
        doc: The address of the counter for pipeline statistic BASE.
        dest: {components: 1, bit_sizes: [64]}
        indices: [BASE]
        facts: {vendor: poly, varies: never, system_value: none}

      # State that a driver may know at compile time.
      input_topology_poly:
        doc: The kind of primitive that enters the geometry shader.
        facts: {vendor: poly, varies: never, system_value: none}
      index_size_poly:
        doc: The bytes in each index, or zero when the draw has no index buffer.
        facts: {vendor: poly, varies: never, system_value: none}
      vs_outputs_poly:
        doc: The mask of the slots that the stage before a control or geometry shader writes.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: poly, varies: never, system_value: none}

      # The sink, which stands in for a buffer that is not there.
      ro_sink_address_poly:
        doc: An address that reads as zeros and must not be written.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: poly, varies: never, system_value: none}

      # Retired. This work began in the Apple driver, and the vertex parameters were two blocks.
      vs_output_buffer_poly:
        doc: The address of the buffer through which one stage feeds the next.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          {vendor: poly, varies: never, replaced_by: load_vertex_param_buffer_poly,
           system_value: none}
      input_assembly_buffer_poly:
        doc: The address of the state by which vertices are fetched into primitives.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          {vendor: poly, varies: never, replaced_by: load_vertex_param_buffer_poly,
           system_value: none}
      vs_output_buffer_agx:
        doc: The address of the buffer through which one stage feeds the next.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          {vendor: agx, varies: never, replaced_by: load_vertex_param_buffer_poly,
           system_value: none}
      input_assembly_buffer_agx:
        doc: The address of the state by which vertices are fetched into primitives.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          {vendor: agx, varies: never, replaced_by: load_vertex_param_buffer_poly,
           system_value: none}
      geometry_param_buffer_agx:
        doc: The address of the parameters of the geometry stage.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          {vendor: agx, varies: never, replaced_by: load_geometry_param_buffer_poly,
           system_value: none}
      tess_param_buffer_agx:
        doc: The address of the parameters of tessellation.
        dest: {components: 1, bit_sizes: [64]}
        facts:
          {vendor: agx, varies: never, replaced_by: load_tess_param_buffer_poly, system_value: none}
      stat_query_address_agx:
        doc: The address of the counter for pipeline statistic BASE.
        dest: {components: 1, bit_sizes: [64]}
        indices: [BASE]
        facts:
          {vendor: agx, varies: never, replaced_by: load_stat_query_address_poly,
           system_value: none}
      input_topology_agx:
        doc: The kind of primitive that enters the geometry shader.
        facts:
          {vendor: agx, varies: never, replaced_by: load_input_topology_poly, system_value: none}
      vs_outputs_agx:
        doc: The mask of the slots that the stage before a control or geometry shader writes.
        dest: {components: 1, bit_sizes: [64]}
        facts: {vendor: agx, varies: never, replaced_by: load_vs_outputs_poly, system_value: none}

intrinsics:
  # The sink, which stands in for a buffer that is not there.
  ro_to_rw_poly:
    doc: Swaps the read-only sink for one that may be written, and leaves other addresses alone.
    srcs: [pointer: 1]
    dest: {components: 1, bit_sizes: [64]}
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: poly, varies: sources, reads: none}

  # Output of a geometry shader.
  select_vertex_poly:
    doc: Makes the current outputs those of the given vertex of stream STREAM_ID.
    srcs: [vertex_number: 1]
    indices: [STREAM_ID]
    facts: {vendor: poly, reads: output, effect: opaque, may_read_input: false, writes: none}
  emit_primitive_poly:
    doc: Emits a run of the vertices of stream STREAM_ID as points or as one strip.
    srcs: [first_index: 1, first_vertex: 1, vertex_count: 1, feedback_primitives: 1]
    indices: [STREAM_ID]
    facts: {vendor: poly, effect: opaque, reads: none, writes: none}

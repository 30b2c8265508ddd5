# AMD TeraScale, where tessellation passes its data through shared memory (LDS).
families:
  system_value:
    members:
      # Tessellation.
      tcs_in_param_base_r600:
        doc: The sizes of an input patch and vertex, then the input and output vertex counts.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: r600, varies: never, system_value: none}
      tcs_out_param_base_r600:
        doc: The sizes of an output patch and vertex, then where vertex and patch outputs begin.
        dest: {components: 4, bit_sizes: [32]}
        facts: {vendor: r600, varies: never, system_value: none}
      tcs_rel_patch_id_r600:
        doc: The number of this patch among those that are in shared memory together.
        facts: {vendor: r600, varies: invocation, system_value: none}
      tcs_tess_factor_base_r600:
        doc: The address from which the tessellation levels of those patches are written.
        facts: {vendor: r600, varies: invocation, system_value: none}

  constant_load:
    members:
      # Inputs of a geometry shader.
      r600_per_vertex_input:
        doc: Reads an input of the vertex that lies at the given place in the input ring.
        srcs: [ring_offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts: {vendor: r600, reads: input, varies: invocation}
      r600_indirect_per_vertex_input:
        doc: Reads an input, `offset` slots on, of the vertex at a computed place in the input ring.
        srcs: [ring_offset: 1, offset: 1]
        indices: [BASE, RANGE, COMPONENT, DEST_TYPE, IO_SEMANTICS, IO_SEMANTICS2]
        facts:
          {vendor: r600, reads: input, varies: invocation, replaced_by: load_r600_per_vertex_input}

  load:
    members:
      # Shared memory.
      local_shared_r600:
        doc: Reads each component from its own byte offset in shared memory.
        srcs: [places: vec]
        facts: {vendor: r600, reads: shared, varies: location, may_read_input: true}

  store:
    members:
      # Shared memory.
      local_shared_r600:
        doc: Writes the one or two neighbouring components in WRITE_MASK to shared memory.
        srcs: [offset: 1]
        indices: [WRITE_MASK]
        facts: {vendor: r600, writes: shared, effect: null}

intrinsics:
  # Tessellation.
  store_tf_r600:
    doc: Gives the tessellator one level, as a pair of address and value.
    srcs: [address_and_level: vec]
    facts: {vendor: r600, writes: driver, effect: null, reads: none}
    waive: {stored_source_is_value: One source holds both the address and the data.}

  # Inputs of a geometry shader.
  r600_indirect_vertex_at_index:
    doc: Where one vertex of this primitive lies in the input ring. The index is a constant.
    srcs: [vertex_index: 1]
    dest: 1
    flags: [CAN_ELIMINATE, CAN_REORDER]
    facts: {vendor: r600, varies: invocation, looks_up_state: true}

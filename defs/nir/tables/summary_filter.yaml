# Most calls add nothing to their shader's summary. One look here spares them all of summary.yaml.
tables:
  adds_to_summary:
    doc: Some table that the summary of a shader is gathered from has something to say.
    type: bool
    safe: true
    used_by: [gather-info]
    rules:
      - then: >-
          tables.io_access != 'none' or has(tables.reads_system_value) or
          has(tables.read_deref_src) or has(tables.write_deref_src) or
          tables.side_effect != 'none' or tables.writes_external_memory or tables.uses_discard or
          tables.uses_control_barrier or tables.uses_memory_barrier or
          tables.uses_wide_subgroup or tables.quad_helpers != 'none' or
          tables.uses_resource_query or tables.uses_bindless or
          tables.uses_sample_qualifier or tables.uses_fbfetch or
          tables.may_read_any_input or tables.may_access_any_output

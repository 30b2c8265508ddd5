# Which source is which. A table has no answer for an intrinsic without such a source.
tables:
  value_src:
    doc: The data that a store writes or an atomic combines into memory.
    for: has(src.value) and has(facts.writes)
    type: source
    used_by: [constant-fold, undef, optimize, load-store-vectorize, lower-io]
    rules:
      - then: src.value

  condition_src:
    doc: The boolean that selects the invocations for which the call acts.
    for: has(src.condition)
    type: source
    used_by: [constant-fold, undef, peephole-select, conditional-discard, optimize]
    rules:
      - then: src.condition

  offset_src:
    doc: The part of the location that counts along memory. For IO it counts slots.
    for: has(src.offset) or has(src.address)
    type: source
    used_by: [gather-info, constant-fold, optimize, load-store-vectorize, lower-io,
              lower-io-arrays-to-elements, lower-io-to-scalar, lower-io-to-vector,
              lower-io-to-temporaries, link-varyings]
    rules:
      - {when: has(src.offset), then: src.offset}
      - then: src.address

  index_src:
    doc: What the offset counts from, which is a resource, an element of arrayed IO, or a base.
    for: >-
      not has(tables.deref_src) and (
        has(src.resource) or has(src.vertex) or has(src.view) or has(src.primitive) or
        has(src.barycentric) or has(src.address) and has(src.offset))
    type: source
    used_by: [lower-io]
    rules:
      - {when: has(src.resource), then: src.resource}
      - {when: has(src.vertex), then: src.vertex}
      - {when: has(src.view), then: src.view}
      - {when: has(src.primitive), then: src.primitive}
      - {when: has(src.barycentric), then: src.barycentric}
      - then: src.address

  arrayed_src:
    doc: The outer index of IO that has an element for each vertex, view or primitive.
    for: >-
      has(index.IO_SEMANTICS) and not facts.interpolates and
      (has(src.vertex) or has(src.view) or has(src.primitive))
    type: source
    rules:
      - then: tables.index_src

  deref_src:
    doc: The deref of the one variable or image that the call works on. A copy has none.
    for: has(src.deref) or has(facts.image_form) and facts.image_form == 'deref'
    type: source
    used_by: [load-store-vectorize, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings, lower-indirect-derefs,
              lower-array-deref-of-vec, lower-images, lower-samplers-as-deref]
    rules:
      - {when: has(src.deref), then: src.deref}
      - then: src.resource

  read_deref_src:
    doc: The deref through which the call reads.
    for: has(src.src_deref) or has(tables.deref_src) and has(facts.reads)
    type: source
    used_by: [gather-info, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings, lower-var-copies,
              lower-indirect-derefs]
    rules:
      - {when: has(src.src_deref), then: src.src_deref}
      - then: tables.deref_src

  write_deref_src:
    doc: The deref through which the call writes.
    for: has(src.dst_deref) or has(tables.deref_src) and has(facts.writes)
    type: source
    used_by: [gather-info, lower-io, lower-io-arrays-to-elements, lower-io-to-scalar,
              lower-io-to-vector, lower-io-to-temporaries, link-varyings, lower-var-copies,
              lower-indirect-derefs]
    rules:
      - {when: has(src.dst_deref), then: src.dst_deref}
      - then: tables.deref_src

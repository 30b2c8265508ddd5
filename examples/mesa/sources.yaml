# Mesa's idea of an offset and an index, which is wider than the catalogue's: since 26.1 an image's
# coordinates count as its offset, and its deref as its index. Add this file to the database.
facts:
  io_offset: {type: source, doc: "What Mesa takes for its offset, where the roles do not say."}

tables:
  io_offset_src:
    doc: The source that says where an access goes.
    for: has(facts.io_offset) or has(tables.offset_src) or has(facts.image_form) and has(src.coord)
    type: source
    rules:
      - {when: has(facts.io_offset), then: facts.io_offset}
      - {when: has(tables.offset_src), then: tables.offset_src}
      - then: src.coord

  io_index_src:
    doc: The source that says which resource, or which element of arrayed IO, is accessed.
    for: >-
      has(tables.index_src) or has(tables.deref_src) and (has(src.resource) or has(facts.queries))
    type: source
    rules:
      - {when: has(tables.index_src), then: tables.index_src}
      - then: tables.deref_src

extend:
  intrinsics:
    load_global_etna: {facts: {io_offset: address}}
    store_global_etna: {facts: {io_offset: address}}
    vild_nv: {facts: {io_offset: vertex_index}}

# Source names that carry meaning. Tables find a source by its role, so a source that plays one of
# these parts must have that name. Other sources may be called anything.
roles:
  value: The data that is stored, combined into memory by an atomic, or passed between lanes.
  compare: What a compare-and-swap expects to find in memory.
  condition: A boolean. The call acts for, or counts, only the invocations in which it is true.

  deref: The deref of the one variable that is accessed.
  dst_deref: The deref that a copy writes.
  src_deref: The deref that a copy reads.
  resource: The buffer or image, as an index, a handle or a descriptor, or as an image's deref.
  address: An absolute address. With an `offset` as well, the base that the offset is added to.
  offset: Where in the resource or space the access goes. BASE, if there is one, is added to it.
  register: The result of the `decl_reg` that is accessed.

  vertex: Which vertex of a patch or primitive an input or output belongs to.
  view: Which view an output belongs to.
  primitive: Which of a mesh shader's primitives an output belongs to.
  barycentric: The weights by which an input is interpolated.

  coord: The coordinates of a texel.
  sample: The number of a sample within a pixel or texel.
  lod: A mip level.

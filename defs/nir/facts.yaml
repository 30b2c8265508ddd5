# What an intrinsic says about itself. The rules under tables/ turn these into answers for passes.
#
# Only two questions must be answered; generation fails, naming a table, until they are:
#
#   - With a result: how does it differ between invocations? State `varies` or `divergent_if`.
#     Atomics, and loads from buffers, images, shared or private memory, need neither.
#   - Without CAN_ELIMINATE: why is it kept? State `writes` or `effect`.
#
# Leaving out any other fact costs optimisation at worst, with one exception: an intrinsic that
# interpolates a variable must name its `offset_form`.
facts:
  # Memory. An atomic reads and writes one space; a copy may name two.
  reads:
    type: space
    doc: The storage whose contents the call reads.
  writes:
    type: space
    doc: The storage whose contents the call changes.
  atomic:
    type: bool
    default: false
    doc: Reads and writes one location indivisibly.
  layout:
    type: layout
    doc: >-
      How the components of an access lie in memory. Stating it lets passes split, merge and pass
      the access, so leave it out for formatted, swizzled, bounded or whole-subgroup accesses and
      for offsets in other units.
  queries:
    type: query
    doc: What it reports about a resource, without touching the contents.
  image_form:
    type: image_form
    doc: How the `resource` source of an image operation names the image.
  bindless:
    type: bool
    default: false
    doc: Reaches a resource through a handle that the shader computes, not through a binding.

  # Inputs and outputs.
  interpolates:
    type: bool
    default: false
    doc: Evaluates a fragment input at a chosen place, such as a sample, an offset or a vertex.
  offset_form:
    type: intrinsic
    doc: >-
      The load that an interpolation of a variable becomes when IO is lowered to offsets. The
      sources after the deref go to the `barycentric` if there is one, or else to this load.
  barycentric:
    type: intrinsic
    doc: The intrinsic that computes the weights for the `offset_form`.
  per_primitive:
    type: bool
    default: false
    doc: Accesses an input or output that has one value for each primitive.
  per_sample:
    type: bool
    default: false
    doc: Stands for an input's `sample` qualifier, so the shader runs once for each sample.
  system_value:
    type: system_value
    doc: The built-in input that it reads.
  linear_system_value:
    type: system_value
    doc: The built-in input that it reads instead when INTERP_MODE is noperspective.

  # Control.
  effect:
    type: effect
    doc: What it does besides giving a result and writing the space in `writes`.
  conditional_of:
    type: intrinsic
    inverse: conditional_form
    doc: Does what that intrinsic does, in the invocations whose `condition` source is true.

  # Other invocations.
  lanes:
    type: lanes
    doc: How the result depends on the other invocations of the subgroup.
  varies:
    type: variation
    doc: Between which invocations the result can differ.
  divergent_if:
    type: condition
    doc: When the result can differ within a subgroup, for cases that no word of `varies` fits.

  # Where it belongs.
  stages:
    type: stage
    doc: The only stages in which it is valid. Without this it is valid in all.
  vendor:
    type: vendor
    doc: The driver or GPU family that it belongs to.
  replaced_by:
    type: intrinsic
    doc: Mesa has retired it, and uses that intrinsic instead.
  implied_atomic_op:
    type: atomic_op
    doc: The operation of an atomic that has no ATOMIC_OP index.
  behaves_like:
    type: intrinsic
    doc: Lends it the meaning of that intrinsic in the reference interpreter. No table reads this.

# Intrinsics that Mesa has removed, with the signatures that they last had, so that older dumps can
# still be read.
intrinsics:
  discard:
    doc: Drops the fragment. Drivers differed on whether the invocation ran on as a helper.
    facts: {effect: terminate, replaced_by: terminate, behaves_like: terminate}
  discard_if:
    doc: Drops the fragment, if the condition is true.
    srcs: [condition: 1]
    facts:
      effect: terminate
      conditional_of: discard
      replaced_by: terminate_if
      behaves_like: terminate_if
  memory_barrier_tcs_patch:
    doc: Makes a control shader's writes to its outputs visible to the rest of the patch.
    facts: {effect: barrier, stages: [tess_ctrl], replaced_by: barrier}

families:
  # One intrinsic for each operation, before ATOMIC_OP. They predate RANGE_BASE too.
  retired_image_atomic:
    variants:
      deref:
        name: image_deref_atomic_{member}
        srcs: [resource: any, coord: 4, sample: 1]
        dest: 1
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS]
        facts:
          reads: image
          writes: image
          atomic: true
          image_form: deref
          replaced_by: image_deref_atomic
          behaves_like: image_deref_atomic
      index:
        name: image_atomic_{member}
        srcs: [resource: 1, coord: 4, sample: 1]
        dest: 1
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS]
        facts:
          reads: image
          writes: image
          atomic: true
          image_form: index
          replaced_by: image_atomic
          behaves_like: image_atomic
      bindless:
        name: bindless_image_atomic_{member}
        srcs: [resource: any, coord: 4, sample: 1]
        dest: 1
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS]
        facts:
          reads: image
          writes: image
          atomic: true
          image_form: bindless
          bindless: true
          replaced_by: bindless_image_atomic
          behaves_like: bindless_image_atomic
    members:
      add:
        doc: Adds an integer to a texel, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: iadd}
      imin:
        doc: Lowers a signed texel to at most a value, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: imin}
      umin:
        doc: Lowers an unsigned texel to at most a value, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: umin}
      imax:
        doc: Raises a signed texel to at least a value, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: imax}
      umax:
        doc: Raises an unsigned texel to at least a value, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: umax}
      and:
        doc: ANDs a value into a texel, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: iand}
      or:
        doc: ORs a value into a texel, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: ior}
      xor:
        doc: XORs a value into a texel, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: ixor}
      exchange:
        doc: Writes a texel, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: xchg}
      fadd:
        doc: Adds a float to a texel, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: fadd}
      fmin:
        doc: Lowers a float texel to at most a value, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: fmin}
      fmax:
        doc: Raises a float texel to at least a value, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: fmax}
      inc_wrap:
        doc: Adds one to a texel, wrapping to zero after `value`, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: inc_wrap}
      dec_wrap:
        doc: Takes one from a texel, wrapping from zero to `value`, and gives what was there.
        srcs: [value: 1]
        facts: {implied_atomic_op: dec_wrap}
      comp_swap:
        doc: Writes a texel if it equals `compare`, and gives what was there.
        srcs: [compare: 1, value: 1]
        facts: {implied_atomic_op: cmpxchg}
        variants:
          deref:
            facts: {replaced_by: image_deref_atomic_swap, behaves_like: image_deref_atomic_swap}
          index:
            facts: {replaced_by: image_atomic_swap, behaves_like: image_atomic_swap}
          bindless:
            facts:
              {replaced_by: bindless_image_atomic_swap, behaves_like: bindless_image_atomic_swap}

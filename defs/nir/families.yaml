# The shapes that many intrinsics share. The subject and vendor files add the members.
families:
  # Templates: one variant each.

  # A value that the hardware or driver supplies: one 32-bit number, unless the member has a `dest`.
  system_value:
    variants:
      plain:
        name: load_{member}
        dest: {components: 1, bit_sizes: [32]}
        flags: [CAN_ELIMINATE, CAN_REORDER]

  # A vector read from storage that may change while the shader runs.
  load:
    variants:
      plain:
        name: load_{member}
        dest: vec
        flags: [CAN_ELIMINATE]

  # A vector read from storage that cannot.
  constant_load:
    variants:
      plain:
        name: load_{member}
        dest: vec
        flags: [CAN_ELIMINATE, CAN_REORDER]

  # A vector written to storage. The member's sources follow the value.
  store:
    variants:
      plain:
        name: store_{member}
        srcs: [value: vec]

  # An operation on an image, in the four ways of naming one. The member's sources and indices
  # follow these. lower-images moves a call from the first variant to the second or third.
  image:
    variants:
      deref:
        name: image_deref_{member}
        srcs: [resource: any]
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS]
        facts: {image_form: deref}
      index:
        name: image_{member}
        srcs: [resource: 1]
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS, RANGE_BASE]
        facts: {image_form: index}
      bindless:
        name: bindless_image_{member}
        srcs: [resource: any]
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS]
        facts: {image_form: bindless, bindless: true}
      heap:
        name: image_heap_{member}
        srcs: [resource: 1]
        indices: [IMAGE_DIM, IMAGE_ARRAY, FORMAT, ACCESS]
        facts: {image_form: heap, bindless: true}

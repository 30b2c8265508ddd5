# The constant operands that an intrinsic can carry. `spelling` is the key that Mesa prints.
indices:
  # Where an access goes.
  BASE: {type: int32, doc: "A constant added to the offset, or the number of the thing accessed."}
  RANGE_BASE: {type: uint32, doc: Where the part that the access can reach begins. It is not added.}
  RANGE:
    type: uint32
    default: 0xffffffff
    doc: How far the access can reach from BASE or RANGE_BASE. All ones means unknown.
  COMPONENT: {type: uint32, doc: The first channel accessed within the slot.}
  WRITE_MASK: {type: uint32, spelling: wrmask, doc: Bit N is set when component N is stored.}
  ALIGN_MUL:
    type: uint32
    default: 1
    doc: A power of two. The address is ALIGN_OFFSET more than a multiple of it.
  ALIGN_OFFSET: {type: uint32, doc: The address modulo ALIGN_MUL.}
  OFFSET_SHIFT: {type: uint32, doc: The offset is shifted left by this much to give bytes.}
  OFFSET_SHIFT_NV: {type: uint32, doc: "How far the offset, but not BASE, is shifted left."}
  SIGN_EXTEND: {type: bool, doc: The offset is signed when it is widened to an address.}

  # How memory is accessed and ordered.
  ACCESS: {type: access, doc: The qualifiers of the access.}
  SRC_ACCESS: {type: access, doc: The qualifiers of the read that a copy makes.}
  DST_ACCESS: {type: access, doc: The qualifiers of the write that a copy makes.}
  ATOMIC_OP: {type: atomic_op, doc: How an atomic combines its value with memory.}
  MEMORY_MODES: {type: mode, spelling: mem_modes, doc: The kinds of memory concerned.}
  MEMORY_SEMANTICS:
    type: memory_semantics
    spelling: mem_semantics
    doc: Which way a barrier orders accesses, and whether it publishes them.
  MEMORY_SCOPE: {type: scope, doc: The invocations for which memory is ordered.}
  EXECUTION_SCOPE: {type: scope, doc: The invocations that wait for each other.}

  # Images and descriptors.
  IMAGE_DIM: {type: image_dim, doc: The shape of the image.}
  IMAGE_ARRAY: {type: bool, doc: The image has layers.}
  FORMAT: {type: format, doc: "The format of the texels, if it is known."}
  DESC_SET: {type: uint32, doc: The number of a descriptor set.}
  BINDING: {type: uint32, doc: The number of a binding within its set.}
  DESC_TYPE: {type: descriptor_type, doc: What kind of descriptor the binding holds.}
  RESOURCE_TYPE: {type: resource_type, doc: What kind of resource the shader takes it for.}

  # Inputs and outputs.
  IO_SEMANTICS: {type: io_semantics, spelling: io, doc: The slots accessed and how they are used.}
  IO_SEMANTICS2:
    type: io_semantics2
    doc: The flags that do not fit IO_SEMANTICS. It is the second word of Mesa 26.1's.
  IO_XFB: {type: io_xfb, spelling: xfb, doc: What transform feedback captures from x and from y.}
  IO_XFB2: {type: io_xfb, spelling: xfb2, doc: What transform feedback captures from z and from w.}
  INTERP_MODE: {type: interp_mode, doc: Whether interpolation corrects for perspective.}
  DRIVER_LOCATION: {type: uint32, doc: The number that the driver gave to an input or output.}
  STREAM_ID: {type: uint32, doc: The vertex stream of a geometry shader.}
  UCP_ID: {type: uint32, doc: The number of a user clip plane.}
  COLUMN: {type: uint32, doc: Which column of a matrix or element of an array is read.}

  # Types and conversions.
  SRC_TYPE: {type: alu_type, doc: The type of the value stored or converted.}
  DEST_TYPE: {type: alu_type, doc: The type of the result.}
  ROUNDING_MODE: {type: rounding_mode, doc: How an inexact conversion rounds.}
  SATURATE: {type: uint32, doc: Not zero when the result is clamped to the range of its type.}
  FP_MATH_CTRL:
    type: fp_math_ctrl
    default: [preserve_signed_zero, preserve_inf, preserve_nan, exact]
    doc: Which liberties the compiler must not take with the arithmetic.

  # Subgroups.
  REDUCTION_OP: {type: alu_op, default: null, doc: The binary operation that combines the lanes.}
  CLUSTER_SIZE: {type: uint32, doc: How many neighbouring lanes work together. Zero means all.}
  SWIZZLE_MASK: {type: uint32, doc: Encodes which lane each lane reads.}
  FETCH_INACTIVE: {type: bool, doc: Inactive lanes may be read.}

  # Registers, functions and preambles.
  NUM_COMPONENTS: {type: uint32, doc: The number of components of a register.}
  NUM_ARRAY_ELEMS: {type: uint32, doc: The length of a register array. Zero for a single register.}
  BIT_SIZE: {type: uint32, doc: The size of each component of a register.}
  DIVERGENT: {type: bool, doc: The value may differ between lanes.}
  LEGACY_FABS: {type: bool, doc: Takes the absolute value of the float that is loaded.}
  LEGACY_FNEG: {type: bool, doc: Negates the float that is loaded.}
  LEGACY_FSAT: {type: bool, doc: Clamps the float that is stored to between 0 and 1.}
  SRC_IS_REG: {type: bool, doc: A parallel copy reads a register and not an SSA value.}
  DST_IS_REG: {type: bool, doc: A parallel copy writes a register and not its result.}
  PARAM_IDX: {type: uint32, doc: The number of a function parameter.}
  PREAMBLE_CLASS: {type: preamble_class, spelling: class, doc: Which register file holds the value.}
  FMT_IDX: {type: uint32, doc: Which of the shader's format strings is printed.}
  FLAGS: {type: uint32, doc: Bits whose meaning is up to the intrinsic.}

  # Ray tracing.
  RAY_QUERY_VALUE: {type: ray_query_value, doc: Which property of a ray query is read.}
  COMMITTED: {type: bool, doc: Reads the committed intersection and not the candidate.}
  CALL_IDX: {type: uint32, doc: The number of the shader call at which the shader was split.}
  STACK_SIZE: {type: uint32, doc: The bytes of stack kept across a shader call.}
  VALUE_ID: {type: uint32, doc: Identifies a value that is kept on the stack across a call.}
  SYNCHRONOUS: {type: bool, doc: The shader waits for the ray in place of being resumed later.}

  # Cooperative matrices.
  CMAT_DESC: {type: cmat_description, doc: The type of the matrix.}
  SRC_CMAT_DESC: {type: cmat_description, doc: The type of the matrix that is converted.}
  DST_CMAT_DESC: {type: cmat_description, doc: The type that the matrix is converted to.}
  MATRIX_LAYOUT: {type: matrix_layout, doc: Whether rows or columns are contiguous in memory.}
  CMAT_SIGNED_MASK:
    type: cmat_signed
    spelling: cmat_signed
    doc: Which of the matrices hold signed integers.
  ALU_OP: {type: alu_op, default: null, doc: The operation applied to each element.}
  SRC_BASE_TYPE: {type: base_type, doc: The element type of the factors or of the first factor.}
  SRC_BASE_TYPE2: {type: base_type, doc: The element type of the second factor.}
  DEST_BASE_TYPE: {type: base_type, doc: The element type of the result.}
  NUM_MATRICES: {type: uint32, doc: "How many matrices one load reads: 1, 2 or 4."}

  # AMD.
  OFFSET0: {type: uint8, doc: Where the first of a pair of shared accesses goes.}
  OFFSET1: {type: uint8, doc: Where the second of a pair of shared accesses goes.}
  ST64: {type: bool, doc: OFFSET0 and OFFSET1 count steps of 64 elements.}
  TARGET: {type: uint32, doc: Where an export goes.}
  ENABLED_CHANNELS: {type: uint32, doc: The components exported. With none it still has effect.}
  ARG_UPPER_BOUND_U32_AMD: {type: uint32, doc: The most that the argument can be. Zero if unknown.}
  NEG_LO_AMD: {type: uint32, doc: The neg_lo modifier bits of a matrix multiplication.}
  NEG_HI_AMD: {type: uint32, doc: The neg_hi modifier bits of a matrix multiplication.}

  # Apple.
  EXPLICIT_COORD: {type: bool, doc: A source gives the position in the tile.}

  # Intel.
  RESOURCE_BLOCK_INTEL: {type: uint32, doc: Identifies a block that may be pushed as constants.}
  RESOURCE_ACCESS_INTEL:
    type: resource_access_intel
    spelling: resource_intel
    doc: What kind of resource it is and how it is reached.
  SYSTOLIC_DEPTH: {type: uint32, doc: The depth of the systolic array that a DPAS uses.}
  REPEAT_COUNT: {type: uint32, doc: How many rows a DPAS computes.}
  IGNORED_WRITE_MASK:
    type: uint32
    spelling: wrmask
    doc: The WRITE_MASK that a store had in 25.2 and 25.3. Every component is stored whatever it is.
  EOT: {type: bool, doc: "The message ends the thread, so it must come last."}

  # PowerVR.
  SMP_FLAGS_PCO: {type: uint16, doc: The mode bits of a sampling instruction.}
  MUTEX_ID_PCO: {type: uint32, doc: Which hardware mutex is used.}
  MUTEX_OP_PCO: {type: uint32, doc: Whether the mutex is locked or released.}
  FREEP: {type: bool, doc: Frees the tile's partition once its pixels are emitted.}
  SCALE: {type: bool, doc: Packing scales the values to the range of the format.}
  ROUNDZERO: {type: bool, doc: Packing rounds towards zero.}

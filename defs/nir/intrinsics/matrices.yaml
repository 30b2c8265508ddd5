# Cooperative matrices. A matrix is a variable whose elements are spread over the lanes of a
# subgroup, so every matrix operand is a deref and the result goes to the first of them.
families:
  cooperative_matrix:
    variants:
      plain:
        name: cmat_{member}
        srcs: [dst_deref: any]
    members:
      construct:
        doc: Sets every element of a matrix to one value.
        srcs: [element: 1]
        facts: {reads: none, writes: object}
      load:
        doc: Reads a matrix from memory whose rows or columns lie `stride` apart.
        srcs: [src_deref: any, stride: 1]
        indices: [MATRIX_LAYOUT]
        facts: {reads: deref, lanes: active, writes: object}
      store:
        doc: Writes a matrix to memory, with its rows or columns `stride` apart.
        srcs: [src_deref: any, stride: 1]
        indices: [MATRIX_LAYOUT]
        facts: {reads: object, writes: deref, lanes: active}
      copy:
        doc: Copies a matrix.
        srcs: [src_deref: any]
        facts: {reads: object, writes: object}
      insert:
        doc: Copies a matrix, replacing one of this lane's elements.
        srcs: [element: 1, src_deref: any, position: 1]
        facts: {reads: object, writes: object}
      bitcast:
        doc: Copies the bits of a matrix into one of another element type.
        srcs: [src_deref: any]
        facts: {reads: object, writes: object}
      convert:
        doc: Converts a matrix to another element type or use.
        srcs: [src_deref: any]
        indices: [SATURATE, CMAT_SIGNED_MASK, FP_MATH_CTRL]
        facts: {reads: object, lanes: active, writes: object, snapshot_indices: 2}
      transpose:
        doc: Transposes a matrix.
        srcs: [src_deref: any]
        indices: [FP_MATH_CTRL]
        facts: {reads: object, lanes: active, writes: object, snapshot_indices: 0}
      muladd:
        doc: Multiplies matrices `a` and `b` and adds `c`.
        srcs: [a: any, b: any, c: any]
        indices: [SATURATE, CMAT_SIGNED_MASK]
        facts: {reads: object, lanes: active, writes: object}
      unary_op:
        doc: Applies ALU_OP to each element of a matrix.
        srcs: [src_deref: any]
        indices: [ALU_OP, FP_MATH_CTRL]
        facts: {reads: object, writes: object, snapshot_indices: 1}
      binary_op:
        doc: Applies ALU_OP to the corresponding elements of two matrices.
        srcs: [a: any, b: any]
        indices: [ALU_OP, FP_MATH_CTRL]
        facts: {reads: object, writes: object, snapshot_indices: 1}
      scalar_op:
        doc: Applies ALU_OP to each element of a matrix and one scalar.
        srcs: [src_deref: any, scalar: any]
        indices: [ALU_OP, FP_MATH_CTRL]
        facts: {reads: object, writes: object, snapshot_indices: 1}

intrinsics:
  cmat_extract:
    doc: Gives one of this lane's elements of a matrix.
    srcs: [deref: any, position: 1]
    dest: 1
    facts: {reads: object, effect: none}
  cmat_length:
    doc: Gives the number of elements that each lane holds of a matrix of type CMAT_DESC.
    dest: {components: 1, bit_sizes: [32]}
    indices: [CMAT_DESC]
    facts: {effect: none, varies: never, reads: none}

# Index values that describe numbers, matrices and rays. The numbers are Mesa's.
types:
  alu_op:
    opcodes: ../../alu.yaml

  # A base type (the bits of 0x86) plus a bit size (the bits of 0x79), which may be zero.
  alu_type:
    enum:
      invalid: 0
      int: 2
      int1: 3
      int8: 10
      int16: 18
      int32: 34
      int64: 66
      uint: 4
      uint1: 5
      uint8: 12
      uint16: 20
      uint32: 36
      uint64: 68
      bool: 6
      bool1: 7
      bool8: 14
      bool16: 22
      bool32: 38
      float: 128
      float16: 144
      float32: 160
      float64: 192

  base_type:
    enum: [uint, int, float, float16, bfloat16, float_e4m3fn, float_e5m2, double, uint8, int8,
           uint16, int16, uint64, int64, bool, cooperative_matrix, sampler, texture, image,
           atomic_uint, struct, interface, array, void, subroutine, error]

  rounding_mode:
    enum:
      undef: {value: 0, doc: Any.}
      rtne: {value: 1, doc: "To nearest, ties to even."}
      ru: {value: 2, doc: Up.}
      rd: {value: 3, doc: Down.}
      rtz: {value: 4, doc: Towards zero.}

  fp_math_ctrl:
    bits:
      preserve_signed_zero: {value: 0x1, doc: The sign of a zero matters.}
      preserve_inf: {value: 0x2, doc: Infinities may occur.}
      preserve_nan: {value: 0x4, doc: NaNs may occur.}
      no_contract: {value: 0x8, doc: Steps must not be fused into a more precise one.}
      no_reassoc: {value: 0x10, doc: Sums and products must not be regrouped.}
      no_transform: {value: 0x20, doc: Identities that hold only for real numbers must not be used.}
      exact: {value: 0x38, doc: The last three together.}

  matrix_layout:
    enum:
      inherited: 0
      column_major: {value: 1, spelling: col_major}
      row_major: 2

  cmat_use:
    enum: [none, a, b, accumulator]

  cmat_description:
    fields:
      element_type: {offset: 0, width: 5, type: base_type}
      scope: {offset: 5, width: 3, type: scope}
      rows: {offset: 8, width: 8, type: uint8}
      cols: {offset: 16, width: 8, type: uint8}
      use: {offset: 24, width: 8, type: cmat_use}

  cmat_signed:
    bits:
      a: {value: 0x1, spelling: A}
      b: {value: 0x2, spelling: B}
      c: {value: 0x4, spelling: C}
      result: {value: 0x8, spelling: Result}

  ray_query_value:
    enum:
      - intersection_type
      - intersection_t
      - intersection_instance_custom_index
      - intersection_instance_id
      - intersection_instance_sbt_index
      - intersection_geometry_index
      - intersection_primitive_index
      - intersection_barycentrics
      - intersection_front_face
      - intersection_object_ray_direction
      - intersection_object_ray_origin
      - intersection_object_to_world
      - intersection_world_to_object
      - intersection_candidate_aabb_opaque
      - tmin
      - flags
      - world_ray_direction
      - world_ray_origin
      - intersection_triangle_vertex_positions

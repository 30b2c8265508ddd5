# Operations across the components of a vector: building one, and reducing one to a scalar.
intrinsics:
  mov:
    doc: Copies the source.
    srcs: [a: {components: vec, bit_sizes: [1, 8, 16, 32, 64]}]
    dest: {components: vec, bit_size_of: a}
    facts: {work: copy}
  bfdot2_bfadd:
    doc: Adds to `c` the dot product of two pairs of brain floats.
    srcs:
      - a: &bfloat_pair {components: 2, bit_sizes: [16], facts: {input_type: int}}
      - b: *bfloat_pair
      - c: {components: 1, bit_sizes: [16], facts: {input_type: int}}
    dest: {components: 1, bit_sizes: [16]}
    flags: [COMMUTATIVE]
    facts: {output_type: int}
  bfdot2_fadd:
    doc: Adds to a float the dot product of two pairs of brain floats.
    srcs:
      - a: *bfloat_pair
      - b: *bfloat_pair
      - c: &single {components: 1, bit_sizes: [32], facts: {input_type: float}}
    dest: &word {components: 1, bit_sizes: [32]}
    flags: [COMMUTATIVE]
    facts: {output_type: float}
  f16dot2_fadd:
    doc: Adds to a float the dot product of two pairs of half floats, working in 32 bits.
    srcs:
      - a: &half_pair {components: 2, bit_sizes: [16], facts: {input_type: float}}
      - b: *half_pair
      - c: {components: 1, bit_sizes: [16, 32, 64], facts: {input_type: float}}
    dest: {components: 1, bit_size_of: c}
    flags: [COMMUTATIVE]
    facts: {output_type: float}

families:
  # Each of `a` and `b` packs four 8-bit floats.
  byte_float_dot:
    variants:
      plain: {name: "{member}_dot4_fadd", srcs: [a: *word, b: *word, c: *single], dest: *word, facts: {output_type: float}}
    members:
      e4m3fn: {doc: Adds to `c` the dot product of floats with four exponent bits., flags: [COMMUTATIVE]}
      e5m2: {doc: Adds to `c` the dot product of floats with five exponent bits., flags: [COMMUTATIVE]}
      e4m3fn_e5m2: {doc: Adds to `c` the dot product of floats with four exponent bits and floats with five.}

  vector:
    variants:
      plain:
        doc: Makes a vector of its scalar sources.
        srcs: [a: {components: 1, bit_sizes: [1, 8, 16, 32, 64]}, b: &scalar {components: 1, bit_size_of: a}]
        facts: {work: copy}
    members:
      vec2: {dest: {components: 2, bit_size_of: a}}
      vec3: {srcs: [c: *scalar], dest: {components: 3, bit_size_of: a}}
      vec4: {srcs: [c: *scalar, d: *scalar], dest: {components: 4, bit_size_of: a}}
      vec5: {srcs: [c: *scalar, d: *scalar, e: *scalar], dest: {components: 5, bit_size_of: a}}
      vec8:
        srcs: [c: *scalar, d: *scalar, e: *scalar, f: *scalar, g: *scalar, h: *scalar]
        dest: {components: 8, bit_size_of: a}
      vec16:
        srcs: [c: *scalar, d: *scalar, e: *scalar, f: *scalar, g: *scalar, h: *scalar, i: *scalar,
               j: *scalar, k: *scalar, l: *scalar, m: *scalar, n: *scalar, o: *scalar, p: *scalar]
        dest: {components: 16, bit_size_of: a}

  dot:
    variants:
      scalar:
        doc: Gives the dot product, adding from the last component down.
        dest: *scalar
        facts: {output_type: float}
      replicated:
        name: "{member}_replicated"
        doc: Gives the dot product in every component.
        dest: {components: vec, bit_size_of: a}
        facts: {output_type: float}
    members:
      fdot2:
        srcs: &floats2
          - a: &float2 {components: 2, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: 2, bit_size_of: a, facts: {input_type: float}}
        flags: [COMMUTATIVE]
      fdot3:
        srcs: &floats3
          - a: &float3 {components: 3, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: 3, bit_size_of: a, facts: {input_type: float}}
        flags: [COMMUTATIVE]
      fdot4:
        srcs: &floats4
          - a: &float4 {components: 4, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: 4, bit_size_of: a, facts: {input_type: float}}
        flags: [COMMUTATIVE]
      fdot5:
        srcs: &floats5
          - a: {components: 5, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: 5, bit_size_of: a, facts: {input_type: float}}
        flags: [COMMUTATIVE]
      fdot8:
        srcs: &floats8
          - a: {components: 8, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: 8, bit_size_of: a, facts: {input_type: float}}
        flags: [COMMUTATIVE]
      fdot16:
        srcs: &floats16
          - a: {components: 16, bit_sizes: [16, 32, 64], facts: {input_type: float}}
          - b: {components: 16, bit_size_of: a, facts: {input_type: float}}
        flags: [COMMUTATIVE]
      fdph:
        doc: Gives the dot product of `a`, with 1.0 as a fourth component, and `b`.
        srcs: [a: *float3, b: {components: 4, bit_size_of: a, facts: {input_type: float}}]

  sum:
    variants:
      plain: {doc: Adds up the components., dest: *scalar, facts: {output_type: float}}
    members:
      fsum2: {srcs: [a: *float2]}
      fsum3: {srcs: [a: *float3]}
      fsum4: {srcs: [a: *float4]}

  bfloat_dot:
    variants:
      plain: {doc: Gives the dot product of brain floats., dest: {components: 1, bit_sizes: [16]}, flags: [COMMUTATIVE]}
    members:
      bfdot2: {srcs: [a: &bfloat2 {components: 2, bit_sizes: [16]}, b: *bfloat2]}
      bfdot3: {srcs: [a: &bfloat3 {components: 3, bit_sizes: [16]}, b: *bfloat3]}
      bfdot4: {srcs: [a: &bfloat4 {components: 4, bit_sizes: [16]}, b: *bfloat4]}
      bfdot5: {srcs: [a: &bfloat5 {components: 5, bit_sizes: [16]}, b: *bfloat5]}
      bfdot8: {srcs: [a: &bfloat8 {components: 8, bit_sizes: [16]}, b: *bfloat8]}
      bfdot16: {srcs: [a: &bfloat16 {components: 16, bit_sizes: [16]}, b: *bfloat16]}

  vector_comparison:
    variants:
      bool1: &to_boolean
        name: "b{member}"
        dest: {components: 1, bit_sizes: [1]}
        flags: [COMMUTATIVE]
        facts: {output_type: bool}
      bool8: {<<: *to_boolean, name: "b8{member}", dest: {components: 1, bit_sizes: [8]}}
      bool16: {<<: *to_boolean, name: "b16{member}", dest: {components: 1, bit_sizes: [16]}}
      bool32: {<<: *to_boolean, name: "b32{member}", dest: {components: 1, bit_sizes: [32]}}
    members:
      all_fequal2: {doc: &all_equal Whether every pair of components is equal., srcs: *floats2}
      all_fequal3: {doc: *all_equal, srcs: *floats3}
      all_fequal4: {doc: *all_equal, srcs: *floats4}
      all_fequal5: {doc: *all_equal, srcs: *floats5}
      all_fequal8: {doc: *all_equal, srcs: *floats8}
      all_fequal16: {doc: *all_equal, srcs: *floats16}
      any_fnequal2: {doc: &any_differs Whether any pair of components differs., srcs: *floats2}
      any_fnequal3: {doc: *any_differs, srcs: *floats3}
      any_fnequal4: {doc: *any_differs, srcs: *floats4}
      any_fnequal5: {doc: *any_differs, srcs: *floats5}
      any_fnequal8: {doc: *any_differs, srcs: *floats8}
      any_fnequal16: {doc: *any_differs, srcs: *floats16}
      all_iequal2:
        doc: *all_equal
        srcs: &ints2
          - a: {components: 2, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: 2, bit_size_of: a, facts: {input_type: int}}
      all_iequal3:
        doc: *all_equal
        srcs: &ints3
          - a: {components: 3, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: 3, bit_size_of: a, facts: {input_type: int}}
      all_iequal4:
        doc: *all_equal
        srcs: &ints4
          - a: {components: 4, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: 4, bit_size_of: a, facts: {input_type: int}}
      all_iequal5:
        doc: *all_equal
        srcs: &ints5
          - a: {components: 5, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: 5, bit_size_of: a, facts: {input_type: int}}
      all_iequal8:
        doc: *all_equal
        srcs: &ints8
          - a: {components: 8, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: 8, bit_size_of: a, facts: {input_type: int}}
      all_iequal16:
        doc: *all_equal
        srcs: &ints16
          - a: {components: 16, bit_sizes: [1, 8, 16, 32, 64], facts: {input_type: int}}
          - b: {components: 16, bit_size_of: a, facts: {input_type: int}}
      any_inequal2: {doc: *any_differs, srcs: *ints2}
      any_inequal3: {doc: *any_differs, srcs: *ints3}
      any_inequal4: {doc: *any_differs, srcs: *ints4}
      any_inequal5: {doc: *any_differs, srcs: *ints5}
      any_inequal8: {doc: *any_differs, srcs: *ints8}
      any_inequal16: {doc: *any_differs, srcs: *ints16}

  vector_comparison_as_float:
    variants:
      of2:
        name: "{member}2"
        srcs: [a: &single2 {components: 2, bit_sizes: [32], facts: {input_type: float}}, b: *single2]
      of3:
        name: "{member}3"
        srcs: [a: &single3 {components: 3, bit_sizes: [32], facts: {input_type: float}}, b: *single3]
      of4:
        name: "{member}4"
        srcs: [a: &single4 {components: 4, bit_sizes: [32], facts: {input_type: float}}, b: *single4]
      of5:
        name: "{member}5"
        srcs: [a: &single5 {components: 5, bit_sizes: [32], facts: {input_type: float}}, b: *single5]
      of8:
        name: "{member}8"
        srcs: [a: &single8 {components: 8, bit_sizes: [32], facts: {input_type: float}}, b: *single8]
      of16:
        name: "{member}16"
        srcs: [a: &single16 {components: 16, bit_sizes: [32], facts: {input_type: float}}, b: *single16]
    members:
      fall_equal: &to_float
        doc: Gives 1.0 if every pair of components is equal and otherwise 0.0.
        dest: {components: 1, bit_sizes: [32]}
        flags: [COMMUTATIVE]
        facts: {output_type: float}
      fany_nequal: {<<: *to_float, doc: Gives 1.0 if any pair of components differs and otherwise 0.0.}

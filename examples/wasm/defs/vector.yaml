# Instructions on v128, apart from its loads and stores. T is the shape that each one sees in it.
families:
  vector_unary:
    axes: &shapes {T: [i8x16: {lanes: 16, scalar: i32}, i16x8: {lanes: 8, scalar: i32},
                       i32x4: {lanes: 4, scalar: i32},  i64x2: {lanes: 2, scalar: i64},
                       f32x4: {lanes: 4, scalar: f32},  f64x2: {lanes: 2, scalar: f64}]}
    template: &unary {name: "{spelling}", spelling: "{T}.{member}", srcs: [a: v128], dest: v128,
                      facts: {code: "{value}", pure: true}}
    members: {
      abs:   [0xfd60, 0xfd80, 0xfda0, 0xfdc0, 0xfde0, 0xfdec],
      neg:   [0xfd61, 0xfd81, 0xfda1, 0xfdc1, 0xfde1, 0xfded],
      sqrt:  [~, ~, ~, ~, 0xfde3, 0xfdef], popcnt:  [0xfd62, ~, ~, ~, ~, ~],
      ceil:  [~, ~, ~, ~, 0xfd67, 0xfd74], floor:   [~, ~, ~, ~, 0xfd68, 0xfd75],
      trunc: [~, ~, ~, ~, 0xfd69, 0xfd7a], nearest: [~, ~, ~, ~, 0xfd6a, 0xfd94],
      all_true: {values: [0xfd63, 0xfd83, 0xfda3, 0xfdc3, ~, ~], dest: i32},
      bitmask:  {values: [0xfd64, 0xfd84, 0xfda4, 0xfdc4, ~, ~], dest: i32}}

  vector_binary:
    axes: *shapes
    template: &binary {<<: *unary, srcs: [a: v128, b: v128]}
    members: {
      sub:  [0xfd71, 0xfd91, 0xfdb1, 0xfdd1, 0xfde5, 0xfdf1], div: [~, ~, ~, ~, 0xfde7, 0xfdf3],
      pmin: [~, ~, ~, ~, 0xfdea, 0xfdf6], pmax: [~, ~, ~, ~, 0xfdeb, 0xfdf7],
      lt:   [~, ~, ~, ~, 0xfd43, 0xfd49], gt:   [~, ~, ~, ~, 0xfd44, 0xfd4a],
      le:   [~, ~, ~, ~, 0xfd45, 0xfd4b], ge:   [~, ~, ~, ~, 0xfd46, 0xfd4c],
      swizzle: [0xfd0e, ~, ~, ~, ~, ~],
      shuffle: {values: [0xfd0d, ~, ~, ~, ~, ~], indices: [LANES]}}

  vector_commutative:
    axes: *shapes
    template: &commutative {<<: *binary, facts: {code: "{value}", pure: true, commutes: true}}
    members: {
      add: [0xfd6e, 0xfd8e, 0xfdae, 0xfdce, 0xfde4, 0xfdf0],
      mul: [~,      0xfd95, 0xfdb5, 0xfdd5, 0xfde6, 0xfdf2],
      eq:  [0xfd23, 0xfd2d, 0xfd37, 0xfdd6, 0xfd41, 0xfd47],
      ne:  [0xfd24, 0xfd2e, 0xfd38, 0xfdd7, 0xfd42, 0xfd48],
      min: [~, ~, ~, ~, 0xfde8, 0xfdf4], max: [~, ~, ~, ~, 0xfde9, 0xfdf5]}

  vector_signed:
    axes: {T: [i8x16, i16x8, i32x4, i64x2], S: [s, u]}
    template: {<<: *binary, spelling: "{T}.{member}_{S}"}
    members:
      lt: [0xfd25, 0xfd26, 0xfd2f, 0xfd30, 0xfd39, 0xfd3a, 0xfdd8, ~]
      gt: [0xfd27, 0xfd28, 0xfd31, 0xfd32, 0xfd3b, 0xfd3c, 0xfdd9, ~]
      le: [0xfd29, 0xfd2a, 0xfd33, 0xfd34, 0xfd3d, 0xfd3e, 0xfdda, ~]
      ge: [0xfd2b, 0xfd2c, 0xfd35, 0xfd36, 0xfd3f, 0xfd40, 0xfddb, ~]
      min: {values: [0xfd76, 0xfd77, 0xfd96, 0xfd97, 0xfdb6, 0xfdb7, ~, ~], facts: {commutes: true}}
      max: {values: [0xfd78, 0xfd79, 0xfd98, 0xfd99, 0xfdb8, 0xfdb9, ~, ~], facts: {commutes: true}}
      sub_sat:              [0xfd72, 0xfd73, 0xfd92, 0xfd93, ~, ~, ~, ~]
      add_sat:     {values: [0xfd6f, 0xfd70, 0xfd8f, 0xfd90, ~, ~, ~, ~], facts: {commutes: true}}
      avgr:        {values: [~,      0xfd7b, ~,      0xfd9b, ~, ~, ~, ~], facts: {commutes: true}}
      q15mulr_sat: {values: [~,      ~,      0xfd82, ~,      ~, ~, ~, ~], facts: {commutes: true}}

  vector_shift:
    axes: {T: [i8x16, i16x8, i32x4, i64x2]}
    template: {<<: *unary, srcs: [a: v128, count: i32]}
    members: {shl:   [0xfd6b, 0xfd8b, 0xfdab, 0xfdcb],
              shr_s: [0xfd6c, 0xfd8c, 0xfdac, 0xfdcc], shr_u: [0xfd6d, 0xfd8d, 0xfdad, 0xfdcd]}

  lane:
    axes: *shapes
    template: {<<: *unary, dest: "{T.scalar}", indices: [LANE],
               facts: {code: "{value}", pure: true, lanes: "{T.lanes}"}}
    members: {
      extract_lane_s: [0xfd15, 0xfd18, ~, ~, ~, ~], extract_lane_u: [0xfd16, 0xfd19, ~, ~, ~, ~],
      extract_lane: [~, ~, 0xfd1b, 0xfd1d, 0xfd1f, 0xfd21],
      replace_lane: {values: [0xfd17, 0xfd1a, 0xfd1c, 0xfd1e, 0xfd20, 0xfd22],
                     srcs: [value: "{T.scalar}"], dest: v128}}

  splat:
    axes: *shapes
    template: {<<: *unary, srcs: [value: "{T.scalar}"]}
    members: {splat: [0xfd0f, 0xfd10, 0xfd11, 0xfd12, 0xfd13, 0xfd14]}

  whole_vector:
    template: {<<: *unary, spelling: "v128.{member}", srcs: []}
    members:
      const:     {values: 0xfd0c, indices: [SHAPE, V128]}
      not:       {values: 0xfd4d, srcs: [a: v128]}
      and:       {values: 0xfd4e, srcs: [a: v128, b: v128], facts: {commutes: true}}
      andnot:    {values: 0xfd4f, srcs: [a: v128, b: v128]}
      or:        {values: 0xfd50, srcs: [a: v128, b: v128], facts: {commutes: true}}
      xor:       {values: 0xfd51, srcs: [a: v128, b: v128], facts: {commutes: true}}
      bitselect: {values: 0xfd52, srcs: [a: v128, b: v128, mask: v128]}
      any_true:  {values: 0xfd53, srcs: [a: v128], dest: i32}

  widening:
    axes: &wider {T: [i16x8: {from: i8x16}, i32x4: {from: i16x8}, i64x2: {from: i32x4}], S: [s, u]}
    template: {<<: *unary, spelling: &conversion "{T}.{member}_{T.from}_{S}"}
    members:
      extend_low:      [0xfd87, 0xfd89, 0xfda7, 0xfda9, 0xfdc7, 0xfdc9]
      extend_high:     [0xfd88, 0xfd8a, 0xfda8, 0xfdaa, 0xfdc8, 0xfdca]
      extadd_pairwise: [0xfd7c, 0xfd7d, 0xfd7e, 0xfd7f, ~,      ~     ]

  widening_product:
    axes: *wider
    template: {<<: *commutative, spelling: *conversion}
    members:
      extmul_low:  [0xfd9c, 0xfd9e, 0xfdbc, 0xfdbe, 0xfddc, 0xfdde]
      extmul_high: [0xfd9d, 0xfd9f, 0xfdbd, 0xfdbf, 0xfddd, 0xfddf]
      dot:         [~,      ~,      0xfdba, ~,      ~,      ~     ]

  narrowing:
    axes: {T: [i8x16: {from: i16x8}, i16x8: {from: i32x4}], S: [s, u]}
    template: {<<: *binary, spelling: *conversion}
    members: {narrow: [0xfd65, 0xfd66, 0xfd85, 0xfd86]}

  vector_conversion:
    axes: {T: [i32x4, f32x4, f64x2]}
    template: *unary
    members: {
      trunc_sat_f32x4_s:      [0xfdf8, ~, ~], trunc_sat_f32x4_u:      [0xfdf9, ~, ~],
      trunc_sat_f64x2_s_zero: [0xfdfc, ~, ~], trunc_sat_f64x2_u_zero: [0xfdfd, ~, ~],
      convert_i32x4_s:        [~, 0xfdfa, ~], convert_i32x4_u:        [~, 0xfdfb, ~],
      convert_low_i32x4_s:    [~, ~, 0xfdfe], convert_low_i32x4_u:    [~, ~, 0xfdff],
      demote_f64x2_zero:      [~, 0xfd5e, ~], promote_low_f32x4:      [~, ~, 0xfd5f]}

# Instructions on scalars. A member lists its opcodes along the axes, with ~ where it has none.
families:
  unary:
    axes: &scalars {T: [i32: {imm: I32}, i64: {imm: I64}, f32: {imm: F32}, f64: {imm: F64}]}
    template: &unary {name: "{spelling}", spelling: "{T}.{member}", srcs: [a: "{T}"], dest: "{T}",
                      facts: {code: "{value}", pure: true}}
    members: {
      clz:       [0x67, 0x79, ~, ~], ctz:        [0x68, 0x7a, ~, ~], popcnt:     [0x69, 0x7b, ~, ~],
      extend8_s: [0xc0, 0xc2, ~, ~], extend16_s: [0xc1, 0xc3, ~, ~], extend32_s: [~,    0xc4, ~, ~],
      abs:       [~, ~, 0x8b, 0x99], neg:        [~, ~, 0x8c, 0x9a], sqrt:       [~, ~, 0x91, 0x9f],
      ceil:      [~, ~, 0x8d, 0x9b], floor:      [~, ~, 0x8e, 0x9c],
      trunc:     [~, ~, 0x8f, 0x9d], nearest:    [~, ~, 0x90, 0x9e],
      eqz: {values: [0x45, 0x50, ~, ~], dest: i32}}

  constant:
    axes: *scalars
    template: {<<: *unary, srcs: [], indices: ["{T.imm}"]}
    members: {const: [0x41, 0x42, 0x43, 0x44]}

  binary:
    axes: *scalars
    template: &binary {<<: *unary, srcs: [a: "{T}", b: "{T}"]}
    members: {
      sub:  [0x6b, 0x7d, 0x93, 0xa1], div: [~, ~, 0x95, 0xa3], copysign: [~, ~, 0x98, 0xa6],
      shl:  [0x74, 0x86, ~, ~], shr_s: [0x75, 0x87, ~, ~], shr_u: [0x76, 0x88, ~, ~],
      rotl: [0x77, 0x89, ~, ~], rotr:  [0x78, 0x8a, ~, ~],
      lt: {values: [~, ~, 0x5d, 0x63], dest: i32}, gt: {values: [~, ~, 0x5e, 0x64], dest: i32},
      le: {values: [~, ~, 0x5f, 0x65], dest: i32}, ge: {values: [~, ~, 0x60, 0x66], dest: i32}}

  commutative:
    axes: *scalars
    template: {<<: *binary, facts: {code: "{value}", pure: true, commutes: true}}
    members: {
      add: [0x6a, 0x7c, 0x92, 0xa0], mul: [0x6c, 0x7e, 0x94, 0xa2],
      and: [0x71, 0x83, ~, ~], or:  [0x72, 0x84, ~, ~], xor: [0x73, 0x85, ~, ~],
      min: [~, ~, 0x96, 0xa4], max: [~, ~, 0x97, 0xa5],
      eq: {values: [0x46, 0x51, 0x5b, 0x61], dest: i32},
      ne: {values: [0x47, 0x52, 0x5c, 0x62], dest: i32}}

  integer_order:
    axes: &integers {T: [i32, i64], S: [s, u]}
    template: &signed {<<: *binary, spelling: "{T}.{member}_{S}", dest: i32}
    members: {lt: [0x48, 0x49, 0x53, 0x54], gt: [0x4a, 0x4b, 0x55, 0x56],
              le: [0x4c, 0x4d, 0x57, 0x58], ge: [0x4e, 0x4f, 0x59, 0x5a]}

  division:
    axes: *integers
    template: {<<: *signed, dest: "{T}",
               facts: &traps {code: "{value}", pure: false, traps: true, reads: [], writes: []}}
    members: {div: [0x6d, 0x6e, 0x7f, 0x80], rem: [0x6f, 0x70, 0x81, 0x82]}

  to_integer:
    axes: {T: [i32, i64], From: [f32, f64], S: [s, u]}
    template: &conversion {<<: *unary, spelling: "{T}.{member}_{From}_{S}", srcs: [a: "{From}"]}
    members:
      trunc: {values: [0xa8, 0xa9, 0xaa, 0xab, 0xae, 0xaf, 0xb0, 0xb1], facts: *traps}
      trunc_sat: [0xfc00, 0xfc01, 0xfc02, 0xfc03, 0xfc04, 0xfc05, 0xfc06, 0xfc07]

  from_integer:
    axes: {T: [i64, f32, f64], From: [i32, i64], S: [s, u]}
    template: *conversion
    members:
      extend:  [0xac, 0xad, ~, ~, ~,    ~,    ~,    ~,    ~,    ~,    ~,    ~   ]
      convert: [~,    ~,    ~, ~, 0xb2, 0xb3, 0xb4, 0xb5, 0xb7, 0xb8, 0xb9, 0xba]

  resizing:
    axes: {T: [i32: {from: i64}, f32: {from: f64}, f64: {from: f32}]}
    template: &cast {<<: *unary, spelling: "{T}.{member}_{T.from}", srcs: [a: "{T.from}"]}
    members: {wrap: [0xa7, ~, ~], demote: [~, 0xb6, ~], promote: [~, ~, 0xbb]}

  reinterpretation:
    axes: {T: [i32: {from: f32}, i64: {from: f64}, f32: {from: i32}, f64: {from: i64}]}
    template: *cast
    members: {reinterpret: [0xbc, 0xbd, 0xbe, 0xbf]}

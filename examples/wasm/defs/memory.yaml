# Instructions on the one linear memory. Every access traps if it is out of bounds.
families:
  access:
    axes: {T: [i32: {size: 4}, i64: {size: 8}, f32: {size: 4}, f64: {size: 8}, v128: {size: 16}]}
    template: &access {name: "{spelling}", spelling: "{T}.{member}", srcs: [address: i32],
                       indices: [OFFSET, ALIGN: {default: "{T.size}"}],
                       facts: {code: "{value}", size: "{T.size}", traps: true}}
    members:
      load:  {values: [0x28, 0x29, 0x2a, 0x2b, 0xfd00],
              <<: &load {dest: "{T}", facts: {reads: [memory], writes: []}}}
      store: {values: [0x36, 0x37, 0x38, 0x39, 0xfd0b],
              <<: &store {srcs: [value: "{T}"], facts: {reads: [], writes: [memory]}}}

  narrow_store:
    axes: {T: [i32, i64], N: &narrow [8: {size: 1}, 16: {size: 2}, 32: {size: 4}]}
    template: &part {<<: *access, spelling: "{T}.{member}{N}",
                     indices: [OFFSET, ALIGN: {default: "{N.size}"}],
                     facts: {code: "{value}", size: "{N.size}", traps: true}}
    members: {store: {<<: *store, values: [0x3a, 0x3b, ~, 0x3c, 0x3d, 0x3e]}}

  narrow_load:
    axes: {T: [i32, i64], N: *narrow, S: [s, u]}
    template: &extending {<<: *part, spelling: "{T}.{member}{N}_{S}"}
    members:
      load: {<<: *load, values: [0x2c, 0x2d, 0x2e, 0x2f, ~, ~, 0x30, 0x31, 0x32, 0x33, 0x34, 0x35]}

  half_vector_load:
    axes: {T: [v128], N: [8x8: {size: 8}, 16x4: {size: 8}, 32x2: {size: 8}], S: [s, u]}
    template: *extending
    members: {load: {<<: *load, values: [0xfd01, 0xfd02, 0xfd03, 0xfd04, 0xfd05, 0xfd06]}}

  scalar_to_vector_load:
    axes: &lanes {T: [v128], N: [8: {size: 1, lanes: 16}, 16: {size: 2, lanes: 8},
                                 32: {size: 4, lanes: 4}, 64: {size: 8, lanes: 2}]}
    template: {<<: *part, spelling: "{T}.load{N}_{member}"}
    members:
      splat: {<<: *load, values: [0xfd07, 0xfd08, 0xfd09, 0xfd0a]}
      zero:  {<<: *load, values: [~,      ~,      0xfd5c, 0xfd5d]}

  lane_access:
    axes: *lanes
    template: {<<: *access, spelling: "{T}.{member}{N}_lane",
               indices: [OFFSET, ALIGN: {default: "{N.size}"}, LANE],
               facts: {code: "{value}", size: "{N.size}", lanes: "{N.lanes}", traps: true}}
    members:
      load:  {<<: *load,  values: [0xfd54, 0xfd55, 0xfd56, 0xfd57], srcs: [value: v128]}
      store: {<<: *store, values: [0xfd58, 0xfd59, 0xfd5a, 0xfd5b]}

  whole_memory:
    template: {name: "{spelling}", spelling: "memory.{member}", facts: {zero_bytes: 1}}
    members:
      size: {dest: i32, facts: {code: 0x3f, traps: false, reads: [memory], writes: []}}
      grow: {srcs: [pages: i32], dest: i32,
             facts: {code: 0x40, traps: false, reads: [memory], writes: [memory]}}
      init: {srcs: [to: i32, from: i32, size: i32], indices: [SEGMENT],
             facts: {code: 0xfc08, traps: true, reads: [segments], writes: [memory]}}
      copy: {srcs: [to: i32, from: i32, size: i32],
             facts: {code: 0xfc0a, zero_bytes: 2, traps: true, reads: [memory], writes: [memory]}}
      fill: {srcs: [to: i32, value: i32, size: i32],
             facts: {code: 0xfc0b, traps: true, reads: [], writes: [memory]}}

intrinsics:
  data_drop: {spelling: data.drop, indices: [SEGMENT],
              facts: {code: 0xfc09, traps: false, reads: [], writes: [segments]}}

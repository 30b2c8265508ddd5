# How the tables read Mesa's own instructions. It names Mesa's symbols and holds none of their
# numbers, so Mesa may renumber freely. docs/using/mesa.md says how to put it to use.
format: 1
name: nir_tables
include: [nir.h]
call: const nir_intrinsic_instr *i
function: nir_intrinsic_{name}

tables:
  # These five take the place of Mesa's functions, under the names and types that nir.h declares.
  can_reorder: {call: nir_intrinsic_instr *i, lookup: true}
  writes_external_memory: {lookup: true}
  io_offset_src: {function: nir_get_io_offset_src_number}
  io_index_src: {function: nir_get_io_index_src_number, lookup: true}
  arrayed_src: {function: nir_get_io_arrayed_index_src_number}

  # For divergence analysis.
  divergent:
    function: nir_intrinsic_is_divergent
    call: nir_intrinsic_instr *i
    parameters: [const nir_function *function, nir_divergence_options options, bool after_loop]

  # For peephole select.
  flatten: {}
  reads_indirectly: {}
  condition_src: {}
  with_condition: {}

limits:
  srcs: NIR_INTRINSIC_MAX_INPUTS
  dests: 1
  index_words: NIR_INTRINSIC_MAX_CONST_INDEX
  components: NIR_MAX_VEC_COMPONENTS

opcode:
  value: i->intrinsic
  member: nir_intrinsic_{name}
  type: nir_intrinsic_op
  count: nir_num_intrinsics
  none: nir_num_intrinsics
  others: [nir_num_intrinsics]
index: nir_intrinsic_{name}(i)
src:
  present: nir_intrinsic_infos[i->intrinsic].num_srcs > {n}
  context:
    divergent: "after_loop ? nir_src_is_divergent(&i->src[{n}]) : i->src[{n}].ssa->divergent"
    modes: nir_src_as_deref(i->src[{n}])->modes
    constant: >-
      nir_src_as_deref(i->src[{n}]) ? !nir_deref_instr_has_indirect(nir_src_as_deref(i->src[{n}]))
      : nir_src_is_const(i->src[{n}])
context:
  stage: 1u << function->shader->info.stage
  divergence_options: options
  assume_no_data_races: function->shader->info.assume_no_data_races
  # A rule reads only the bit of the parameter that the call names.
  uniform_params: >-
    (uint32_t)function->params[nir_intrinsic_param_idx(i)].is_uniform
    << nir_intrinsic_param_idx(i) % 32

types:
  access: {member: "ACCESS_{NAME}"}
  alu_op: {member: "nir_op_{name}"}
  divergence_option: {member: "nir_divergence_{name}"}
  resource_access_intel: {member: "nir_resource_intel_{name}"}
  stage: {member: "1u << MESA_SHADER_{NAME}"}
  mode:
    member: nir_var_mem_{name}
    except:
      system_value: nir_var_system_value
      uniform: nir_var_uniform
      shader_in: nir_var_shader_in
      shader_out: nir_var_shader_out
      image: nir_var_image
      shader_call_data: nir_var_shader_call_data
      ray_hit_attrib: nir_var_ray_hit_attrib
      function_in: nir_var_function_in
      function_out: nir_var_function_out
      function_inout: nir_var_function_inout
      shader_temp: nir_var_shader_temp
      function_temp: nir_var_function_temp

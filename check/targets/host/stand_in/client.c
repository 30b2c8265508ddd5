/* Asks each function of examples/mesa, through the stand-in headers. */
#include <assert.h>
#include <string.h>

#include "nir_tables_select.h"

static nir_def constant = {.is_const = true, .bit_size = 1}, computed = {.bit_size = 1};

static nir_intrinsic_instr *call_of(nir_intrinsic_op op, unsigned access, nir_def *sources)
{
    nir_intrinsic_instr *call = new_call(op);
    call->access_ = access;
    for (int n = 0; n < NIR_INTRINSIC_MAX_INPUTS; n++)
        call->src[n].ssa = sources;
    return call;
}

#define CALL(name, access, sources) call_of(nir_intrinsic_##name, access, sources)

static void ask_about_memory(void)
{
    nir_def buffer = {.deref = &(nir_deref_instr){.modes = nir_var_mem_ssbo}};
    nir_def input = {.deref = &(nir_deref_instr){.modes = nir_var_shader_in}};
    nir_intrinsic_instr *unknown = call_of(nir_num_intrinsics, 0, NULL);

    assert(nir_intrinsic_can_reorder(CALL(load_ssbo, ACCESS_CAN_REORDER, &computed)));
    assert(!nir_intrinsic_can_reorder(CALL(load_ssbo, ACCESS_COHERENT, &computed)));
    assert(nir_intrinsic_can_reorder(CALL(load_deref, 0, &input)));
    assert(!nir_intrinsic_can_reorder(CALL(load_deref, ACCESS_VOLATILE, &input)));
    assert(!nir_intrinsic_can_reorder(unknown));

    assert(nir_intrinsic_writes_external_memory(CALL(store_global, 0, &computed)));
    assert(nir_intrinsic_writes_external_memory(CALL(store_deref, 0, &buffer)));
    assert(!nir_intrinsic_writes_external_memory(CALL(store_shared, 0, &computed)));
    assert(nir_intrinsic_writes_external_memory(unknown));

    assert(nir_get_io_offset_src_number(CALL(store_ssbo, 0, NULL)) == 2);
    assert(nir_get_io_index_src_number(CALL(store_ssbo, 0, NULL)) == 1);
    assert(nir_get_io_offset_src_number(CALL(image_deref_load, 0, NULL)) == 1);
    assert(nir_get_io_index_src_number(CALL(image_deref_load, 0, NULL)) == 0);
    assert(nir_get_io_arrayed_index_src_number(CALL(store_ssbo, 0, NULL)) == -1);
    assert(nir_get_io_arrayed_index_src_number(CALL(load_per_vertex_input, 0, NULL)) == 0);
}

static void ask_about_divergence(void)
{
    nir_shader shader = {.info.stage = MESA_SHADER_FRAGMENT};
    nir_function function = {.shader = &shader, .params[3].is_uniform = true};
    nir_divergence_options one_primitive = nir_divergence_single_prim_per_subgroup;

    nir_intrinsic_instr *input = CALL(load_input, 0, &constant);
    assert(!nir_intrinsic_is_divergent(input, &function, one_primitive, false));
    shader.info.stage = MESA_SHADER_VERTEX;
    assert(nir_intrinsic_is_divergent(input, &function, one_primitive, false));

    nir_intrinsic_instr *scan = CALL(inclusive_scan, 0, &(nir_def){.divergent_after_loop = true});
    scan->reduction_op_ = nir_op_umax;
    assert(!nir_intrinsic_is_divergent(scan, &function, 0, false));
    assert(nir_intrinsic_is_divergent(scan, &function, 0, true));
    scan->reduction_op_ = nir_op_iadd;
    assert(nir_intrinsic_is_divergent(scan, &function, 0, false));

    nir_intrinsic_instr *parameter = CALL(load_param, 0, NULL);
    for (unsigned n = 0; n < 64; n++) {
        parameter->param_idx_ = n;
        assert(nir_intrinsic_is_divergent(parameter, &function, 0, false) == (n != 3));
    }
}

static void ask_about_selects(void)
{
    nir_opt_peephole_select_options strict = {.limit = 8}, lax = {8, true, true};
    assert(nir_intrinsic_may_leave_arm(CALL(load_ubo, ACCESS_CAN_SPECULATE, &constant), &strict));
    assert(!nir_intrinsic_may_leave_arm(CALL(load_ubo, ACCESS_CAN_SPECULATE, &computed), &strict));
    assert(nir_intrinsic_may_leave_arm(CALL(load_ubo, ACCESS_CAN_SPECULATE, &computed), &lax));
    assert(!nir_intrinsic_may_leave_arm(CALL(store_ssbo, 0, &constant), &lax));
    assert(!nir_intrinsic_may_leave_arm(CALL(demote, 0, NULL), &strict));
    assert(nir_intrinsic_may_leave_arm(CALL(demote, 0, NULL), &lax));

    nir_intrinsic_instr *ballot = CALL(ballot, 0, &computed);
    nir_intrinsic_confine(ballot, &constant, true);
    const nir_def *both = ballot->src[0].ssa;
    assert(!strcmp(both->made_by, "and") && both->left == &computed);
    assert(!strcmp(both->right->made_by, "not") && both->right->left->left == &constant);

    nir_intrinsic_instr *demote = CALL(demote, 0, NULL);
    nir_intrinsic_confine(demote, &computed, false);
    const nir_intrinsic_instr *guarded = (const nir_intrinsic_instr *)last_inserted;
    assert(demote->instr.is_removed && guarded->intrinsic == nir_intrinsic_demote_if);
    assert(guarded->src[0].ssa == &computed);
}

int main(void)
{
    ask_about_memory();
    ask_about_divergence();
    ask_about_selects();
}

/* Peephole select's two questions about an intrinsic, answered from the tables. */
#pragma once

#include "nir_builder.h"
#include "nir_tables.h"

/* Whether the call may leave its arm of an if. */
static inline bool nir_intrinsic_may_leave_arm(const nir_intrinsic_instr *call,
                                               const nir_opt_peephole_select_options *options)
{
    nir_tables_flatten_t how = nir_intrinsic_flatten(call);
    if (how == NIR_TABLES_FLATTEN_LOAD)
        return options->indirect_load_ok || !nir_intrinsic_reads_indirectly(call);
    if (how == NIR_TABLES_FLATTEN_KILL)
        return options->discard_ok;
    return how != NIR_TABLES_FLATTEN_NEVER && options->limit != 0;
}

/* Confines a call that leaves an arm to the invocations that took the arm, if it needs that. */
static inline void nir_intrinsic_confine(nir_intrinsic_instr *call, nir_def *taken, bool is_else)
{
    nir_tables_flatten_t how = nir_intrinsic_flatten(call);
    if (how != NIR_TABLES_FLATTEN_KILL && how != NIR_TABLES_FLATTEN_MASKED)
        return;
    nir_builder b = nir_builder_at(nir_before_instr(&call->instr));
    int own = nir_intrinsic_condition_src(call); /* -1 for a plain kill */
    taken = own < 0 ? taken : nir_b2bN(&b, taken, call->src[own].ssa->bit_size);
    taken = is_else ? nir_inot(&b, taken) : taken;
    if (own >= 0) {
        nir_src_rewrite(&call->src[own], nir_iand(&b, call->src[own].ssa, taken));
        return;
    }
    nir_intrinsic_instr *guarded =
        nir_intrinsic_instr_create(b.shader, nir_intrinsic_with_condition(call));
    guarded->src[nir_intrinsic_condition_src(guarded)] = nir_src_for_ssa(taken);
    nir_builder_instr_insert(&b, &guarded->instr);
    nir_instr_remove(&call->instr);
}

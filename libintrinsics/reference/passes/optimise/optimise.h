/* The passes of this folder, for its list and for `optimize`, which runs the others. */
#ifndef PASSES_OPTIMISE_OPTIMISE_H
#define PASSES_OPTIMISE_OPTIMISE_H

#include "analysis/divergence.h"
#include "passes/pass.h"

extern const pass pass_divergence, pass_gather_info;
extern const pass pass_copy_prop, pass_dce, pass_cse, pass_constant_fold, pass_undef;
extern const pass pass_dead_cf, pass_remove_phis, pass_peephole_select, pass_conditional_discard;
extern const pass pass_optimize;

/* What the option values of a call of pass_divergence mean. */
divergence_options pass_divergence_options(const uint32_t *values);

/* The options of peephole-select, which `optimize` has too. */
enum {
    PEEPHOLE_LIMIT,
    PEEPHOLE_INDIRECT_LOADS,
    PEEPHOLE_EXPENSIVE_ALU,
    PEEPHOLE_KILLS,
    PEEPHOLE_NUM_OPTIONS,
};
extern const pass_option peephole_options[PEEPHOLE_NUM_OPTIONS];

#endif

/* The analyses and the general optimisations, in the order that --help shows. */
#include "passes/optimise/optimise.h"

const pass *const optimise_passes[] = {
    &pass_divergence,
    &pass_gather_info,
    &pass_copy_prop,
    &pass_dce,
    &pass_cse,
    &pass_constant_fold,
    &pass_undef,
    &pass_dead_cf,
    &pass_remove_phis,
    &pass_peephole_select,
    &pass_conditional_discard,
    &pass_optimize,
    NULL,
};

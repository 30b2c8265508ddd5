/* The options of this folder's passes that other code needs too. */
#ifndef PASSES_OPTIMISE_OPTIMISE_H
#define PASSES_OPTIMISE_OPTIMISE_H

#include "analysis/divergence.h"
#include "passes/registry.h"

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

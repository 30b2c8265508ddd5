/* The passes that lower variables, resources, phis and bit operations. */
#ifndef PASSES_LOWER_LIST_H
#define PASSES_LOWER_LIST_H

#include "passes/pass.h"

extern const pass pass_lower_var_copies, pass_lower_indirect_derefs, pass_lower_array_deref_of_vec,
    pass_lower_phis_to_scalar, pass_lower_images, pass_lower_samplers_as_deref, pass_lower_bitfield;

/* All of them, ending with NULL. */
extern const pass *const lower_passes[];

#endif

/* This folder's passes, for the registry. */
#include "passes/lower/list.h"

const pass *const lower_passes[] = {
    &pass_lower_var_copies,
    &pass_lower_indirect_derefs,
    &pass_lower_array_deref_of_vec,
    &pass_lower_phis_to_scalar,
    &pass_lower_images,
    &pass_lower_samplers_as_deref,
    &pass_lower_bitfield,
    NULL,
};

/* The passes of this folder, for the registry. */
#include "passes/lower_io/list.h"

const pass *const lower_io_passes[] = {
    &pass_lower_io,
    &pass_lower_io_arrays_to_elements,
    &pass_lower_io_to_scalar,
    &pass_lower_io_to_vector,
    &pass_lower_io_to_temporaries,
    &pass_link_varyings,
    NULL,
};

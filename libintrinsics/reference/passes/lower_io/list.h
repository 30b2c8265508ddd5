/* The passes that work on a shader's inputs and outputs. Start at survey.h to see how they do. */
#ifndef LOWER_IO_LIST_H
#define LOWER_IO_LIST_H

#include "passes/pass.h"

extern const pass pass_lower_io, pass_lower_io_arrays_to_elements, pass_lower_io_to_scalar,
    pass_lower_io_to_vector, pass_lower_io_to_temporaries, pass_link_varyings;

/* Ends with NULL. */
extern const pass *const lower_io_passes[];

#endif

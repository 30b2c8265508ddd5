/* The one list of passes. A new pass defines `const pass pass_NAME` and gets a line here. */
#ifndef PASSES_REGISTRY_H
#define PASSES_REGISTRY_H

#include "passes/pass.h"

/* In the order that --help shows. */
#define EACH_PASS(X)                                                                               \
    X(divergence)                                                                                  \
    X(gather_info)                                                                                 \
    X(copy_prop)                                                                                   \
    X(dce)                                                                                         \
    X(cse)                                                                                         \
    X(constant_fold)                                                                               \
    X(undef)                                                                                       \
    X(dead_cf)                                                                                     \
    X(remove_phis)                                                                                 \
    X(peephole_select)                                                                             \
    X(conditional_discard)                                                                         \
    X(optimize)                                                                                    \
    X(load_store_vectorize)                                                                        \
    X(vectorize)                                                                                   \
    X(schedule)                                                                                    \
    X(lower_io)                                                                                    \
    X(lower_io_arrays_to_elements)                                                                 \
    X(lower_io_to_scalar)                                                                          \
    X(lower_io_to_vector)                                                                          \
    X(lower_io_to_temporaries)                                                                     \
    X(link_varyings)                                                                               \
    X(lower_var_copies)                                                                            \
    X(lower_indirect_derefs)                                                                       \
    X(lower_array_deref_of_vec)                                                                    \
    X(lower_phis_to_scalar)                                                                        \
    X(lower_images)                                                                                \
    X(lower_samplers_as_deref)                                                                     \
    X(lower_bitfield)

#define DECLARE_PASS(name) extern const pass pass_##name;
EACH_PASS(DECLARE_PASS)
#undef DECLARE_PASS

#endif

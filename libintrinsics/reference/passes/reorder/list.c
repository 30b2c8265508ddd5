/* The passes that move instructions, in the order that --help shows. */
#include "passes/reorder/reorder.h"

const pass *const reorder_passes[] = {
    &pass_load_store_vectorize,
    &pass_vectorize,
    &pass_schedule,
    NULL,
};

/*
 * What is live at the end of each block. The order of instructions within blocks does not change
 * it, so with this each block's register pressure can be worked out alone.
 */
#ifndef PASSES_REORDER_LIVE_OUT_H
#define PASSES_REORDER_LIVE_OUT_H

#include "ir/ir.h"

typedef struct live_out {
    uint64_t components; /* of all the live values together */
    /* Those of them that the block makes or reads, perhaps more than once. */
    VECTOR(const ir_instr *) values;
} live_out;

/*
 * By block index. A phi's source is live at the end of its predecessor, and an if's condition at
 * the end of the block before it.
 */
live_out *live_out_find(arena *scratch, ir_function *function);

#endif

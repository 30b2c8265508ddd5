/*
 * The order that a block's instructions must keep. Phis and the jump stay where they are, and are
 * left out.
 */
#ifndef PASSES_REORDER_DEPENDENCIES_H
#define PASSES_REORDER_DEPENDENCIES_H

#include "ir/ir.h"

typedef struct dependency_node {
    ir_instr *instr;
    uint32_t first_edge, num_edges; /* to the nodes that must come before it */
    uint32_t num_dependents;        /* the edges that lead to it */
} dependency_node;

/* An edge is the position of a node. They number a small multiple of the nodes and sources. */
typedef struct dependency_graph {
    VECTOR(dependency_node) nodes; /* in the block's order */
    VECTOR(uint32_t) edges;
} dependency_graph;

/*
 * `positions` is working space, with room for every id of the function. With `shared_io_memory`,
 * writing an output may change any input.
 */
dependency_graph dependencies_of(arena *scratch, const ir_block *block, uint32_t *positions,
                                 bool shared_io_memory);

#endif

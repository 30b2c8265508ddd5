/*
 * Which instructions matter: those with an effect, and whatever they are computed from. Starting
 * from the effects, and not from counts of uses, also finds values that only feed each other round
 * a loop.
 */
#ifndef ANALYSIS_LIVENESS_H
#define ANALYSIS_LIVENESS_H

#include "ir/ir.h"

typedef enum liveness_scope {
    LIVENESS_OF_VALUES,       /* every if and loop is taken to matter */
    LIVENESS_OF_CONTROL_FLOW, /* one matters only if something that it decides does */
} liveness_scope;

typedef struct liveness {
    VECTOR(ir_instr *) dead_instrs; /* never a jump */
    VECTOR(ir_node *) dead_nodes;   /* ifs and loops, none inside another */
} liveness;

liveness liveness_find(arena *scratch, ir_function *function, liveness_scope scope);

#endif

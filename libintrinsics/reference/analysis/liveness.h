/*
 * Which instructions matter: those with an effect, and whatever they are computed from. Starting
 * from the effects, and not from counts of uses, also finds values that only feed each other round
 * a loop.
 */
#ifndef ANALYSIS_LIVENESS_H
#define ANALYSIS_LIVENESS_H

#include "ir/ir.h"

typedef struct liveness {
    VECTOR(ir_instr *) dead_instrs; /* never a jump */
    VECTOR(ir_node *) dead_nodes;   /* ifs and loops, none inside another */
} liveness;

/* Takes every if and loop to matter. */
liveness liveness_of_values(arena *scratch, ir_function *function);

/* Whether a loop must go on running for the sake of this instruction, even if that is dead. */
typedef bool liveness_loop_keeper(const ir_instr *instr);

/* An if or a loop matters only if something that it decides does. */
liveness liveness_of_control_flow(arena *scratch, ir_function *function,
                                  liveness_loop_keeper *keeps_loop);

#endif

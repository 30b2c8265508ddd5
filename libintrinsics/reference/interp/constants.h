/*
 * Finds the values that are the same for all inputs, and so the code that none can reach. A pass
 * that removes such code has changed nothing that a run could go through.
 */
#ifndef INTERP_CONSTANTS_H
#define INTERP_CONSTANTS_H

#include "interp/program.h"

/* Sets `varying`, `can_run` and `can_end`. A constant is in lane 0 until the next run. */
void constants_find(program *p);

static inline bool is_varying(const program *p, const ir_instr *def)
{
    return program_step(p, def)->varying != 0;
}

#endif

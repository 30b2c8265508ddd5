/* Taking code out of the arms of an if, for the passes that decide when that is safe and pays. */
#ifndef PASSES_OPTIMISE_FLATTEN_H
#define PASSES_OPTIMISE_FLATTEN_H

#include "ir/builder.h"

/* Whether the if's condition can drive a bcsel, and control can get to it. */
bool flatten_can_use_condition(const ir_if *branch);

/* For a call whose `flatten` is `kill` or `masked`: whether it can take on a branch condition. */
bool flatten_can_guard(const ir_instr *call);

/* Moves the first block of the then-arm to just before the if. */
void flatten_first_block(ir_if *branch);

/*
 * Replaces the if, and the ifs inside it, by straight code in which phis are bcsels. It must hold
 * no loop or jump, and nothing that may not run unasked.
 */
void flatten_if(ir_if *branch);

#endif

/*
 * When two instructions are the same operation on the same values. Whether that makes one as good
 * as the other is for the caller to say: two equal loads may read different contents.
 */
#ifndef PASSES_OPTIMISE_EQUALITY_H
#define PASSES_OPTIMISE_EQUALITY_H

#include "ir/ir.h"

/* Looks past the order of commutative sources, and past the flags of ALU instructions. */
bool instrs_are_equal(const ir_instr *a, const ir_instr *b);

/* The same for equal instructions. Its high bits are the best. */
uint32_t instr_hash(const ir_instr *instr);

#endif

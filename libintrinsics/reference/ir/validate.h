/*
 * The IR validator. Each call of an intrinsic goes to the database's own validator; this adds what
 * a call view cannot show: structure, dominance, phis, and agreement with types and declarations.
 */
#ifndef IR_VALIDATE_H
#define IR_VALIDATE_H

#include "ir/ir.h"
#include "ir/problems.h"

/* Adds every fault to `problems`, and returns whether there was none. Edits must be settled. */
bool ir_validate(ir_shader *shader, ir_problems *problems);

#endif

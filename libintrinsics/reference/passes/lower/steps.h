/* Walks a deref path from its end, which needs no memory. */
#ifndef PASSES_LOWER_STEPS_H
#define PASSES_LOWER_STEPS_H

#include "ir/ir.h"

/* Whether a value is a deref into a part of its parent: an element, each element or a member. */
static inline bool is_step(const ir_instr *value)
{
    return ir_is_deref(value, IR_DEREF_ARRAY) || ir_is_deref(value, IR_DEREF_WILDCARD) ||
           ir_is_deref(value, IR_DEREF_STRUCT);
}

/* The length of what an array or wildcard step goes into; 0 if it is not known. */
static inline uint32_t step_length(const ir_instr *step)
{
    return ir_deref_parent(step)->deref->type->length;
}

/* From the last step back to the variable, or to the nearest cast or pointer arithmetic. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
#define foreach_step(step, deref)                                                                  \
    for (const ir_instr *step = (deref); is_step(step); step = ir_src_def(step, 0))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif

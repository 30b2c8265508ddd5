/*
 * Who uses each value. The IR keeps no use lists, so these take a snapshot in one sweep. It does
 * not follow later edits, nor cover instructions made after it.
 */
#ifndef IR_USES_H
#define IR_USES_H

#include "ir/function.h"

/* How many sources and if-conditions read each instruction, by id. */
uint32_t *ir_count_uses(arena *scratch, ir_function *function);

typedef struct ir_use {
    ir_src *src;
    ir_instr *instr; /* the user; NULL when `src` is the condition of an if */
} ir_use;

typedef struct ir_uses {
    ir_use *all;     /* grouped by value, then in text order */
    uint32_t *start; /* by id, with one more at the end */
} ir_uses;

ir_uses ir_find_uses(arena *scratch, ir_function *function);

static inline uint32_t ir_num_uses(const ir_uses *uses, const ir_instr *value)
{
    return uses->start[value->id + 1] - uses->start[value->id];
}

/* The if of a use whose `instr` is NULL. */
static inline ir_if *ir_use_if(const ir_use *use)
{
    return (ir_if *)(void *)((char *)use->src - offsetof(ir_if, condition));
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is declared. */
#define ir_foreach_use(use, uses, value)                                                           \
    for (const ir_use *use = (uses)->all + (uses)->start[(value)->id],                             \
                      *use##_end = use + ir_num_uses(uses, value);                                 \
         use != use##_end; use++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif

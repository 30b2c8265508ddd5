/*
 * Stand-ins, for whatever has no meaning of its own. They go by the facts in the definitions, so
 * they cannot expose a wrong fact, and a verdict that rests on one says so.
 *
 * A result is an arbitrary function of the call's sources and indices, and of the state of what it
 * reads. A write or an effect is observed, with its operands, in its turn.
 */
#ifndef INTERP_STAND_IN_H
#define INTERP_STAND_IN_H

#include "interp/claims.h"

/* Gives the step of an intrinsic a meaning. */
void stand_in_prepare(program *p, step *s, const ir_instr *instr);

/* For a call of a function without a body, of which nothing is known. */
void stand_in_for_unknown(const call *c);

/* Whether the result changes from call to call, and the facts do not say with what: a clock. */
bool stand_in_ticks(const ir_instr *instr);

/* The name by which a verdict knows it. */
const char *stand_in_name(const ir_instr *instr);

/* ---- What stand_in.c and stand_in_memory.c share ---- */

/* The storage that the fact `reads` or `writes` names. */
typedef struct storage {
    uint32_t spaces; /* a bit for each */
    uint64_t root;
    bool through_derefs; /* also wherever the call's derefs lead */
} storage;

storage storage_of(const ir_instr *instr, direction way);
/* All that an unknown function may touch. */
storage storage_everywhere(void);

/* What the lane finds there now. Zero while nothing has been written. */
digest storage_state(const call *c, storage where);
void storage_overwrite(const call *c, storage where);

/* If the facts give a layout, passes may merge the access, so it gets real words. */
bool storage_give_layout(meaning *it, step *s, const ir_instr *instr);

/* A hash of the indices, but for qualifiers and the `count` that are `left_out`. */
uint64_t hash_indices(const ir_instr *instr, const intr_index *left_out, size_t count);

#endif

/*
 * Derefs: paths into variables, or into memory behind a pointer. Source 0 is the parent (for a
 * cast, any value), and source 1 the index.
 */
#ifndef IR_DEREF_H
#define IR_DEREF_H

#include "ir/instr.h"

typedef enum ir_deref_kind {
    IR_DEREF_VAR,
    IR_DEREF_ARRAY,    /* also indexes matrices and vectors */
    IR_DEREF_WILDCARD, /* every element, in a copy */
    IR_DEREF_STRUCT,
    IR_DEREF_CAST,
    IR_DEREF_PTR_AS_ARRAY,
} ir_deref_kind;

/* Unused members are zero, so two can be compared with memcmp(). */
typedef struct ir_deref {
    const ir_type *type;
    uint32_t modes;     /* of ir_mode; several only behind a generic pointer */
    uint32_t in_bounds; /* array and ptr_as_array */
    union {
        ir_variable *var;        /* var; for the others ask ir_deref_variable() */
        const ir_member *member; /* struct */
        struct {
            uint32_t ptr_stride, align_mul, align_offset;
        } cast;
    };
} ir_deref;

static inline bool ir_is_deref(const ir_instr *instr, ir_deref_kind kind)
{
    return instr->kind == IR_DEREF && instr->op == kind;
}

/* The deref that this one steps from. NULL for a variable, and for a cast of anything else. */
static inline ir_instr *ir_deref_parent(const ir_instr *deref)
{
    if (deref->op == IR_DEREF_VAR)
        return NULL;
    ir_instr *parent = ir_src_def(deref, 0);
    return parent->kind == IR_DEREF ? parent : NULL;
}

/* Of an array or ptr_as_array step. */
static inline ir_instr *ir_deref_index(const ir_instr *deref)
{
    return ir_src_def(deref, 1);
}

/* The variable that a value leads into. NULL if it is no deref, or a cast is on the way. */
ir_variable *ir_deref_variable(const ir_instr *value);

/* Whether an index between the deref and its variable or nearest cast is not a constant. */
bool ir_deref_is_indirect(const ir_instr *deref);

/* steps[0] is the variable or the nearest cast, and the last step is the deref itself. */
typedef struct ir_deref_path {
    ir_instr **steps;
    uint32_t length;
} ir_deref_path;

ir_deref_path ir_deref_path_of(arena *scratch, ir_instr *deref);

/* After changing variables' modes or types, or derefs' variables: carries it down every path. */
void ir_refresh_derefs(ir_function *function);
/* The same for one step, from its variable or parent. */
void ir_refresh_deref(ir_instr *instr);

/* Removes the derefs that nothing uses, as lowering leaves them. Returns whether there were any. */
bool ir_remove_unused_derefs(ir_function *function);

#endif

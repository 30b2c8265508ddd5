/*
 * Calls of intrinsics, and how the IR asks the database about them. This is all that a compiler
 * needs to write to use the tables with an IR of its own.
 *
 *     if (IR_ASK(can_reorder, instr)) ...
 *     ir_instr *offset = ir_src_at(instr, IR_ASK(offset_src, instr));
 *     uint32_t slot = IR_GET(io_semantics_location, instr);
 *     IR_SET(write_mask, instr, 1);
 */
#ifndef IR_INTRINSIC_H
#define IR_INTRINSIC_H

#include <intrinsics/core.h>

#include "ir/instr.h"

/* The most sources of one call; only an intrinsic whose last source repeats can come near. */
#define IR_MAX_CALL_SRCS (INTR_MAX_SRCS + 64)

/* A call view, with the storage that it points to. */
typedef struct ir_call {
    intr_call view;
    intr_operand dest, srcs[IR_MAX_CALL_SRCS];
    int64_t context[INTR_NUM_CONTEXT];
    int64_t src_context[IR_MAX_CALL_SRCS][INTR_NUM_SRC_CONTEXT];
    unsigned num_prepared; /* sources whose context has its defaults */
} ir_call;

/*
 * Describes an intrinsic, which must be in a block. The result is the shader's one `call`, so it is
 * good until the next is asked for.
 *
 * Each source's `constant`, `modes` and `divergent` are filled in (divergent unless the function's
 * divergence is known), and may be overwritten before asking. `context` has the stage and otherwise
 * the defaults, and is not refilled: a pass that sets a value in shader->call->context keeps it
 * until it returns.
 */
ir_call *ir_call_of(const ir_instr *intrinsic);
/* The same, but it trusts IR_DIVERGENT in any case: for the analysis that is setting it. */
ir_call *ir_call_as_marked(const ir_instr *intrinsic);

/* Gives shader->call its first state. The pass runner does so after each pass. */
void ir_reset_call(ir_shader *shader);

/* A table's answer for this call. Fills a view only if the opcode alone does not decide. */
#define IR_ASK(table, instr)                                                                       \
    (intr_answer_##table((instr)->op) == INTR_ANSWER_FIXED                                         \
         ? intr_op_##table((instr)->op, 0)                                                         \
         : intr_call_##table(&ir_call_of(instr)->view))

/* An index, or a field of one, by its name in lower case. Its default if the intrinsic lacks it. */
#define IR_GET(index, instr) intr_get_##index((instr)->op, (instr)->indices, INTR_MAX_INDEX_WORDS)

/* False if the intrinsic lacks it, or the value does not fit. */
#define IR_SET(index, instr, value)                                                                \
    (ir_touch(instr), intr_set_##index((instr)->op, (instr)->indices, INTR_MAX_INDEX_WORDS, value))

static inline bool ir_has_index(const ir_instr *intrinsic, intr_index index)
{
    return intr_index_slot(intrinsic->op, index) >= 0;
}

/* Copies each index that both have. */
void ir_copy_indices(ir_instr *to, const ir_instr *from);

/* The value at a position that a table gave; NULL for -1, or for an optional source left out. */
static inline ir_instr *ir_src_at(const ir_instr *instr, int position)
{
    return (uint32_t)position < instr->num_srcs ? ir_src_def(instr, (unsigned)position) : NULL;
}

static inline ir_instr *ir_src_with_role(const ir_instr *intrinsic, intr_role role)
{
    return ir_src_at(intrinsic, intr_src_position(intrinsic->op, role));
}

/* What `vec` means in this call: the width of its first such operand, or 0 if it has none. */
unsigned ir_intrinsic_width(const ir_instr *intrinsic);

#endif

/*
 * The frame of a pass that replaces instructions one at a time.
 *
 * The pass says which instructions are its job, what may stand in the way, and how to replace
 * them. The frame walks the shader, writes a note for each that it must leave, keeps the
 * shader from outgrowing memory, and checks afterwards that nothing was left without a reason.
 */
#ifndef PASSES_LOWER_LOWERING_H
#define PASSES_LOWER_LOWERING_H

#include "passes/pass.h"

/* About how much replacing one instruction would add. */
typedef struct growth {
    uint64_t instrs;
    unsigned nesting; /* levels of ifs */
} growth;

typedef struct lowering {
    ir_instr_kind kind;
    const char *subject; /* what notes call such an instruction, as in "this copy stays" */

    bool (*applies)(pass_context *context, ir_instr *instr);

    /* Optional. Why the instruction cannot be lowered soundly, or NULL if it can. */
    const char *(*obstacle)(pass_context *context, ir_instr *instr);

    /* Optional where the replacement is small and has no ifs. Asked only without an obstacle. */
    growth (*growth)(pass_context *context, ir_instr *instr);

    /* Replaces the instruction. The builder is before it. */
    void (*lower)(pass_context *context, ir_builder *b, ir_instr *instr);
} lowering;

/* Returns whether anything was replaced. Derefs that this leaves unused go too. */
bool lowering_run(pass_context *context, const lowering *job);

/* The postcondition: whatever the job still applies to has a reason to stay. */
void lowering_check(pass_context *context, const lowering *job);

/* a * b, but at most UINT32_MAX: a count that large is too large for any purpose here. */
static inline uint64_t capped_product(uint64_t a, uint64_t b)
{
    return b != 0 && a > UINT32_MAX / b ? UINT32_MAX : a * b;
}

#endif

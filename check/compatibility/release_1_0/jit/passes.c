/* Two passes that name no operation: a new one in defs/ needs no change here. */
#include <stdio.h>

#include "ir.h"

/* The bridge from this IR to the generated code. It lives on the stack and allocates nothing. */
struct view {
    jit_call call;
    jit_operand srcs[JIT_MAX_SRCS], dest;
};

static const jit_call *view_of(const struct instr *instr, struct view *view)
{
    for (unsigned i = 0; i < instr->num_args; i++)
        view->srcs[i] =
            (jit_operand){.components = instr->args[i]->lanes, .bit_size = instr->args[i]->bits};
    view->dest = (jit_operand){.components = instr->lanes, .bit_size = instr->bits};
    view->call = (jit_call){
        .op = instr->op,
        .width = instr->lanes,
        .srcs = view->srcs,
        .num_srcs = instr->num_args,
        .dests = &view->dest,
        .num_dests = jit_num_dests(instr->op),
        .indices = instr->immediates,
        .num_indices = jit_num_index_words(instr->op),
    };
    return &view->call;
}

bool validate_block(const struct block *block)
{
    enum {
        MAX_FAULTS = 8
    };
    bool valid = true;
    for (unsigned i = 0; i < block->count; i++) {
        struct view view;
        jit_fault faults[MAX_FAULTS];
        size_t count = jit_validate(view_of(&block->instrs[i], &view), faults, MAX_FAULTS);
        for (size_t f = 0; f < count && f < MAX_FAULTS; f++) {
            char message[200];
            jit_describe_fault(&faults[f], message, sizeof message);
            printf("  %%%u: %s\n", i, message);
        }
        valid &= count == 0;
    }
    return valid;
}

void remove_dead_code(struct block *block)
{
    bool used[MAX_INSTRS] = {false};
    for (unsigned i = block->count; i-- > 0;) {
        struct instr *instr = &block->instrs[i];
        struct view view;
        instr->removed = !used[i] && jit_call_removable(view_of(instr, &view));
        for (unsigned a = 0; !instr->removed && a < instr->num_args; a++)
            used[instr->args[a] - block->instrs] = true;
    }
}

/* Two passes that name no operation: a new one needs no change here. */
#include <stdio.h>

#include "jit_tables.h"

bool validate_block(const struct block *block)
{
    bool valid = true;
    for (unsigned i = 0; i < block->count; i++) {
        const char *fault = jit_validate(&block->instrs[i]);
        if (fault)
            printf("  %s: %s\n", block->instrs[i].label, fault);
        valid &= !fault;
    }
    return valid;
}

void remove_dead_code(struct block *block)
{
    bool used[MAX_INSTRS] = {false};
    for (unsigned i = block->count; i-- > 0;) {
        struct instr *instr = &block->instrs[i];
        instr->removed = !used[i] && jit_removable(instr);
        for (unsigned a = 0; !instr->removed && a < instr->num_args; a++)
            used[instr->args[a] - block->instrs] = true;
    }
}

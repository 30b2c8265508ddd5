/* Builds a block, removes its dead code, then breaks it and lets the validator say how. */
#include <stdio.h>

#include "jit_tables.h"

int main(void)
{
    static struct block block;
    struct instr *frame = jit_build_frame_address(&block, "frame");
    struct instr *data = jit_build_load(&block, "data", frame, 4, 0, 4, 32);
    struct instr *unused = jit_build_load(&block, "unused", frame, 4, 0, 4, 32);
    struct instr *device = jit_build_load(&block, "device", frame, 4, ACCESS_VOLATILE, 1, 32);
    jit_build_popcount(&block, "count", unused);
    struct instr *store = jit_build_store(&block, "store", data, frame, 4, 0);
    if (!validate_block(&block))
        return 1;

    puts("after removing dead code:");
    remove_dead_code(&block);
    for (unsigned i = 0; i < block.count; i++)
        if (!block.instrs[i].removed)
            printf("  %s\n", block.instrs[i].label);

    puts("after breaking two instructions:");
    data->align = 12;
    store->args[1] = device;
    return validate_block(&block) ? 1 : 0;
}

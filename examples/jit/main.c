/* Builds a block, removes its dead code, then breaks it and lets the validator say how. */
#include <stdio.h>

#include "ir.h"

static struct instr *append(struct block *block, struct instr instr)
{
    instr.align = 4;
    while (instr.num_args < MAX_ARGS && instr.args[instr.num_args])
        instr.num_args++;
    block->instrs[block->count] = instr;
    return &block->instrs[block->count++];
}

#define EMIT(block, name, opcode, lane_count, bit_size, ...)                                       \
    append(block, (struct instr){.op = (opcode),                                                   \
                                 .label = (name),                                                  \
                                 .lanes = (lane_count),                                            \
                                 .bits = (bit_size),                                               \
                                 .args = {__VA_ARGS__}})

int main(void)
{
    static struct block block;
    struct instr *frame = EMIT(&block, "frame", OP_FRAME_ADDRESS, 1, 64, NULL);
    struct instr *data = EMIT(&block, "data", OP_LOAD, 4, 32, frame);
    struct instr *unused = EMIT(&block, "unused", OP_LOAD, 4, 32, frame);
    struct instr *device = EMIT(&block, "device", OP_LOAD, 1, 32, frame);
    EMIT(&block, "count", OP_POPCOUNT, 4, 32, unused);
    struct instr *store = EMIT(&block, "store", OP_STORE, 4, 32, data, frame);
    device->access = ACCESS_VOLATILE;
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

/* Builds a block, removes its dead code, then breaks it and lets the validator say how. */
#include <stdio.h>

#include "ir.h"

static struct instr *append(struct block *block, struct instr instr)
{
    jit_default_indices(instr.op, instr.immediates, JIT_MAX_INDEX_WORDS);
    while (instr.num_args < JIT_MAX_SRCS && instr.args[instr.num_args])
        instr.num_args++;
    block->instrs[block->count] = instr;
    return &block->instrs[block->count++];
}

#define EMIT(block, opcode, lane_count, bit_size, ...)                                             \
    append(block,                                                                                  \
           (struct instr){                                                                         \
               .op = (opcode), .lanes = (lane_count), .bits = (bit_size), .args = {__VA_ARGS__}})

static void print_operations(void)
{
    printf("operations:");
    for (unsigned op = 1; op < jit_opcode_limit(); op++)
        if (jit_name((jit_op)op))
            printf(" %s", jit_name((jit_op)op));
    printf("\n");
}

int main(void)
{
    static struct block block;
    struct instr *frame = EMIT(&block, JIT_OP_FRAME_ADDRESS, 1, 64, NULL);
    struct instr *data = EMIT(&block, JIT_OP_LOAD, 4, 32, frame);
    struct instr *unused = EMIT(&block, JIT_OP_LOAD, 4, 32, frame);
    struct instr *device = EMIT(&block, JIT_OP_LOAD, 1, 32, frame);
    EMIT(&block, JIT_OP_POPCOUNT, 4, 32, unused);
    struct instr *store = EMIT(&block, JIT_OP_STORE, 4, 32, data, frame);
    jit_set_access(device->op, device->immediates, JIT_MAX_INDEX_WORDS, JIT_ACCESS_VOLATILE);

    print_operations();
    if (!validate_block(&block))
        return 1;

    puts("after removing dead code:");
    remove_dead_code(&block);
    for (unsigned i = 0; i < block.count; i++)
        if (!block.instrs[i].removed)
            printf("  %%%u = %s\n", i, jit_name(block.instrs[i].op));

    puts("after breaking the store:");
    store->args[1] = device;
    jit_set_align(store->op, store->immediates, JIT_MAX_INDEX_WORDS, 12);
    return validate_block(&block) ? 1 : 0;
}

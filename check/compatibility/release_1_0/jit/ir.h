/* The JIT's own IR: a straight line of instructions, each naming earlier ones as its sources. */
#ifndef IR_H
#define IR_H

#include "jit_intrinsics.h"

enum {
    MAX_INSTRS = 64
};

struct instr {
    jit_op op;
    uint16_t lanes, bits; /* of its result, or of the value that it stores */
    unsigned num_args;
    const struct instr *args[JIT_MAX_SRCS];
    uint32_t immediates[JIT_MAX_INDEX_WORDS];
    bool removed;
};

struct block {
    unsigned count;
    struct instr instrs[MAX_INSTRS];
};

/* Prints every fault, and returns whether there was none. */
bool validate_block(const struct block *block);

void remove_dead_code(struct block *block);

#endif

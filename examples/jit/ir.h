/* The JIT's own IR: a straight line of instructions, each naming earlier ones as its sources.
 * It knows nothing of the database; host.yaml says how the generated code reads and makes it. */
#ifndef IR_H
#define IR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum opcode {
    OP_STORE,
    OP_LOAD,
    OP_POPCOUNT,
    OP_FRAME_ADDRESS,
};

enum {
    ACCESS_NONTEMPORAL = 1 << 0,
    ACCESS_VOLATILE = 1 << 1,
};

enum {
    MAX_ARGS = 2,
    MAX_INSTRS = 64,
};

struct instr {
    enum opcode op;
    const char *label;
    uint16_t lanes, bits; /* of its result; a store has the lanes of its value */
    unsigned num_args;
    const struct instr *args[MAX_ARGS];
    uint32_t align;
    uint8_t access;
    bool removed;
};

struct block {
    unsigned count;
    struct instr instrs[MAX_INSTRS];
};

/* Gives a blank instruction at the end of the block, or NULL if the block is full. */
static inline struct instr *append(struct block *block, const char *label)
{
    if (block->count == MAX_INSTRS)
        return NULL;
    block->instrs[block->count].label = label;
    return &block->instrs[block->count++];
}

/* Prints what is wrong with each instruction, and returns whether all are valid. */
bool validate_block(const struct block *block);

void remove_dead_code(struct block *block);

#endif

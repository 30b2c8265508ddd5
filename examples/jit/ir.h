/* The JIT's own IR: a straight line of instructions, each naming earlier ones as its sources.
 * It knows nothing of the database; host.yaml says how the generated code reads it. */
#ifndef IR_H
#define IR_H

#include <stdbool.h>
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
    uint16_t lanes, bits; /* of its result, or of the value that it stores */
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

/* Prints what is wrong with each instruction, and returns whether all are valid. */
bool validate_block(const struct block *block);

void remove_dead_code(struct block *block);

#endif

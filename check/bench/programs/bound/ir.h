/* A small compiler's instruction, for which tables are both generated and written by hand. */
#ifndef IR_H
#define IR_H

#include <stdbool.h>

enum opcode {
    OP_ATOMIC_GLOBAL,
    OP_ATOMIC_SHARED,
    OP_BALLOT,
    OP_BARRIER,
    OP_DISCARD,
    OP_LANE_ID,
    OP_LOAD_CONSTANT,
    OP_LOAD_GLOBAL,
    OP_LOAD_INPUT,
    OP_LOAD_SHARED,
    OP_POPCOUNT,
    OP_READ_CLOCK,
    OP_SHUFFLE,
    OP_STORE_GLOBAL,
    OP_STORE_OUTPUT,
    OP_STORE_SHARED,
    NUM_OPCODES
};

enum {
    ACCESS_INVARIANT = 1,
    ACCESS_VOLATILE = 2
};

struct instr {
    enum opcode op;
    unsigned access;
    bool divergent;
    const struct instr *args[2];
};

bool hand_can_reorder(const struct instr *i);
bool hand_divergent(const struct instr *i);
int hand_address_src(const struct instr *i);

bool view_can_reorder(const struct instr *i);
bool view_divergent(const struct instr *i);
int view_address_src(const struct instr *i);

#endif

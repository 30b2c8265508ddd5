/* The tables of defs.yaml as a compiler would have them without a generator. */
#include "ir.h"

bool hand_can_reorder(const struct instr *i)
{
    switch (i->op) {
    case OP_LOAD_GLOBAL:
    case OP_LOAD_SHARED:
        return (i->access & (ACCESS_INVARIANT | ACCESS_VOLATILE)) == ACCESS_INVARIANT;
    case OP_LANE_ID:
    case OP_LOAD_CONSTANT:
    case OP_LOAD_INPUT:
    case OP_POPCOUNT:
        return true;
    default:
        return false;
    }
}

bool hand_divergent(const struct instr *i)
{
    switch (i->op) {
    case OP_ATOMIC_GLOBAL:
    case OP_ATOMIC_SHARED:
    case OP_LANE_ID:
    case OP_LOAD_INPUT:
        return true;
    case OP_LOAD_CONSTANT:
    case OP_LOAD_GLOBAL:
    case OP_LOAD_SHARED:
    case OP_POPCOUNT:
        return i->args[0]->divergent;
    case OP_SHUFFLE:
        return i->args[0]->divergent || i->args[1]->divergent;
    default:
        return false;
    }
}

int hand_address_src(const struct instr *i)
{
    switch (i->op) {
    case OP_ATOMIC_GLOBAL:
    case OP_ATOMIC_SHARED:
    case OP_LOAD_CONSTANT:
    case OP_LOAD_GLOBAL:
    case OP_LOAD_INPUT:
    case OP_LOAD_SHARED:
        return 0;
    case OP_STORE_GLOBAL:
    case OP_STORE_OUTPUT:
    case OP_STORE_SHARED:
        return 1;
    default:
        return -1;
    }
}

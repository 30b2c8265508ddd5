/* Passes of a virtual machine's compiler. Only the audit reads this; forward_stores has a bug. */
#include "vm.h"

#define EACH_SPACE(verb)                                                                           \
    case OP_##verb##_LOCAL:                                                                        \
    case OP_##verb##_FIELD:                                                                        \
    case OP_##verb##_ELEMENT:                                                                      \
    case OP_##verb##_STATIC

static bool can_fold(const struct insn *insn)
{
    return insn->op == OP_INT_ADD || insn->op == OP_INT_SUB || insn->op == OP_INT_MUL ||
           insn->op == OP_INT_TO_F64;
}

static bool ends_block(enum op op)
{
    switch (op) {
    case OP_JUMP:
    case OP_JUMP_IF:
    case OP_LEAVE:
    case OP_RAISE_ERROR:
        return true;
    default:
        return false;
    }
}

static void count_accesses(struct totals *totals, enum op op)
{
    switch (op) {
        EACH_SPACE(GET) : totals->reads++;
        break;
        EACH_SPACE(SET) : EACH_SPACE(SWAP) : totals->writes++;
        break;
    default:
        break;
    }
}

static void forward_stores(struct known *known, const struct insn *insn)
{
    switch (insn->op) {
    case OP_SET_LOCAL:
    case OP_SET_FIELD:
    case OP_SET_ELEMENT:
    case OP_SET_STATIC:
    case OP_SWAP_LOCAL:
    case OP_SWAP_FIELD:
    case OP_SWAP_STATIC:
        forget(known, insn);
        break;
    default:
        break;
    }
}

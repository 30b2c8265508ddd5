/* Comparisons and selections, one component at a time. */
#include <math.h>

#include "alu/eval_private.h"

/* The forms of a comparison differ only in the size of the boolean. */
#define ANY_BOOLEAN(op)                                                                            \
    op:                                                                                            \
    case op##8:                                                                                    \
    case op##16:                                                                                   \
    case op##32

static bool give_bool(alu_component *x, bool holds)
{
    return give(x, holds ? UINT64_MAX : 0);
}

static bool give_choice(alu_component *x, bool first)
{
    return give(x, first ? x->b : x->c);
}

static bool is_normal(double value, unsigned size)
{
    /* The smallest normal number has a one in the lowest place of its exponent. */
    unsigned fraction_bits = size == 16 ? 10 : size == 32 ? 23 : 52;
    return isfinite(value) && fabs(value) >= ir_float_value((uint64_t)1 << fraction_bits, size);
}

static bool compare_floats(alu_op op, alu_component *x)
{
    double a = ir_float_value(x->a, x->size);
    double b = ir_float_value(x->b, x->size);
    switch (op) {
    case ANY_BOOLEAN(ALU_OP_FLT):
        return give_bool(x, a < b);
    case ANY_BOOLEAN(ALU_OP_FGE):
        return give_bool(x, a >= b);
    case ANY_BOOLEAN(ALU_OP_FEQ):
        return give_bool(x, a == b);
    case ANY_BOOLEAN(ALU_OP_FNEO):
        return give_bool(x, islessgreater(a, b));
    case ANY_BOOLEAN(ALU_OP_FLTU):
        return give_bool(x, !(a >= b));
    case ANY_BOOLEAN(ALU_OP_FGEU):
        return give_bool(x, !(a < b));
    case ANY_BOOLEAN(ALU_OP_FEQU):
        return give_bool(x, !islessgreater(a, b));
    case ANY_BOOLEAN(ALU_OP_FNEU):
        return give_bool(x, a != b);
    case ANY_BOOLEAN(ALU_OP_FORD):
        return give_bool(x, !isunordered(a, b));
    case ANY_BOOLEAN(ALU_OP_FUNORD):
        return give_bool(x, isunordered(a, b));
    case ALU_OP_FISFINITE:
    case ALU_OP_FISFINITE32:
        return give_bool(x, isfinite(a));
    case ALU_OP_FISNORMAL:
        return give_bool(x, is_normal(a, x->size));
    case ALU_OP_SLT:
        return give_float(x, a < b);
    case ALU_OP_SGE:
        return give_float(x, a >= b);
    case ALU_OP_SEQ:
        return give_float(x, a == b);
    case ALU_OP_SNE:
        return give_float(x, a != b);
    case ALU_OP_FCSEL:
        return give_choice(x, a != 0);
    case ALU_OP_FCSEL_GT:
        return give_choice(x, a > 0);
    case ALU_OP_FCSEL_GE:
        return give_choice(x, a >= 0);
    default:
        return false;
    }
}

bool ir_alu_eval_comparison(alu_op op, alu_component *x)
{
    int64_t a = signed_value(x->a, x->size);
    int64_t b = signed_value(x->b, x->size);
    bool bit_is_set = x->a >> (x->b & (x->size - 1)) & 1;
    switch (op) {
    case ANY_BOOLEAN(ALU_OP_ILT):
        return give_bool(x, a < b);
    case ANY_BOOLEAN(ALU_OP_IGE):
        return give_bool(x, a >= b);
    case ANY_BOOLEAN(ALU_OP_IEQ):
        return give_bool(x, a == b);
    case ANY_BOOLEAN(ALU_OP_INE):
        return give_bool(x, a != b);
    case ANY_BOOLEAN(ALU_OP_ULT):
        return give_bool(x, x->a < x->b);
    case ANY_BOOLEAN(ALU_OP_UGE):
        return give_bool(x, x->a >= x->b);
    case ANY_BOOLEAN(ALU_OP_BITZ):
        return give_bool(x, !bit_is_set);
    case ANY_BOOLEAN(ALU_OP_BITNZ):
        return give_bool(x, bit_is_set);
    case ALU_OP_BCSEL:
    case ALU_OP_B8CSEL:
    case ALU_OP_B16CSEL:
    case ALU_OP_B32CSEL:
    case ALU_OP_B32FCSEL_MDG:
        return give_choice(x, a != 0);
    case ALU_OP_ICSEL_EQZ:
        return give_choice(x, a == 0);
    case ALU_OP_I32CSEL_GT:
        return give_choice(x, a > 0);
    case ALU_OP_I32CSEL_GE:
        return give_choice(x, a >= 0);
    default:
        return compare_floats(op, x);
    }
}

/*
 * Floating-point arithmetic, one component at a time.
 *
 * It is done in doubles and then rounded. A double has more than twice the digits of a float, so
 * for + - * / and the square root that gives the nearest result at 16 and 32 bits too.
 */
#include <math.h>

#include "alu/eval_private.h"

static double minimum(double a, double b)
{
    if (a == b)
        return signbit(a) ? a : b;
    return a < b || isnan(b) ? a : b;
}

static double maximum(double a, double b)
{
    return -minimum(-a, -b);
}

static double sign_of(double a)
{
    if (isnan(a))
        return 0;
    return a == 0 ? a : copysign(1, a);
}

static double fused_multiply_add(double a, double b, double c, unsigned size)
{
    /* Rounding a double's sum again could miss the nearest float, though never the nearest half. */
    return size == 32 ? fmaf((float)a, (float)b, (float)c) : fma(a, b, c);
}

static double blend(double a, double b, double t, unsigned size)
{
    double from_a = round_to_size(a * round_to_size(1 - t, size), size);
    return round_to_size(from_a + round_to_size(b * t, size), size);
}

static double remainder_by(double (*to_whole)(double), double a, double b, unsigned size)
{
    return round_to_size(a - round_to_size(b * to_whole(round_to_size(a / b, size)), size), size);
}

/* A double holds the product of two floats exactly. */
static float multiply_towards_zero(double a, double b)
{
    float nearest = (float)(a * b);
    return fabsf(nearest) > fabs(a * b) ? nextafterf(nearest, 0) : nearest;
}

static double flush_denormal(double value, unsigned size)
{
    double smallest_normal = size == 16 ? 0x1p-14 : size == 32 ? 0x1p-126 : 0x1p-1022;
    return fabs(value) < smallest_normal ? copysign(0, value) : value;
}

static double scale(double a, int64_t exponent, unsigned size)
{
    /* Any exponent beyond 16 bits overflows or underflows all the same. */
    return flush_denormal(round_to_size(ldexp(a, (int)clamp_signed(exponent, 16)), size), size);
}

static bool eval_frexp(alu_op op, alu_component *x, double a)
{
    int exponent = 0;
    double significand = isfinite(a) ? frexp(a, &exponent) : a;
    return op == ALU_OP_FREXP_EXP ? give(x, (uint64_t)exponent) : give_float(x, significand);
}

static bool eval_unary(alu_op op, alu_component *x, double a)
{
    switch (op) {
    case ALU_OP_FNEG:
        return give(x, x->a ^ sign_bit(x->size));
    case ALU_OP_FABS:
        return give(x, x->a & ~sign_bit(x->size));
    case ALU_OP_FSAT:
        return give_float(x, minimum(maximum(a, 0), 1));
    case ALU_OP_FSAT_SIGNED:
        return give_float(x, minimum(maximum(a, -1), 1));
    case ALU_OP_FCLAMP_POS:
        return give_float(x, maximum(a, 0));
    case ALU_OP_FCANONICALIZE:
        return give_float(x, a);
    case ALU_OP_FSIGN:
        return give_float(x, sign_of(a));
    case ALU_OP_FTRUNC:
        return give_float(x, trunc(a));
    case ALU_OP_FCEIL:
        return give_float(x, ceil(a));
    case ALU_OP_FFLOOR:
        return give_float(x, floor(a));
    case ALU_OP_FROUND_EVEN:
        return give_float(x, nearbyint(a));
    case ALU_OP_FFRACT:
        return give_float(x, a - floor(a));
    case ALU_OP_FQUANTIZE2F16:
        return give_float(x, round_to_size(flush_denormal(a, 16), 16));
    case ALU_OP_FRCP:
        return give_float(x, 1 / a);
    case ALU_OP_FSQRT:
        return give_float(x, sqrt(a));
    case ALU_OP_FRSQ:
        return give_float(x, 1 / sqrt(a));
    case ALU_OP_FEXP2:
        return give_float(x, exp2(a));
    case ALU_OP_FLOG2:
        return give_float(x, log2(a));
    case ALU_OP_FSIN:
        return give_float(x, sin(a));
    case ALU_OP_FCOS:
        return give_float(x, cos(a));
    case ALU_OP_FREXP_SIG:
    case ALU_OP_FREXP_EXP:
        return eval_frexp(op, x, a);
    case ALU_OP_LDEXP:
        return give_float(x, scale(a, signed_value(x->b, 32), working_size(x->size)));
    case ALU_OP_LDEXP16_PAN:
        return give_float(x, scale(a, signed_value(x->b, 16), working_size(x->size)));
    default:
        return false;
    }
}

static bool eval_ternary(alu_op op, alu_component *x, double a, double b)
{
    double c = ir_float_value(x->c, x->size);
    switch (op) {
    case ALU_OP_FFMA:
        return give_float(x, fused_multiply_add(a, b, c, x->size));
    case ALU_OP_FFMAZ:
        return give_float(x, a == 0 || b == 0 ? 0.0 + c : fused_multiply_add(a, b, c, x->size));
    case ALU_OP_FLRP:
        return give_float(x, blend(a, b, c, working_size(x->size)));
    default:
        return eval_unary(op, x, a);
    }
}

static bool eval_brain_float(alu_op op, alu_component *x)
{
    double a = ir_small_float_value(x->a, SMALL_FLOAT_BRAIN);
    double b = ir_small_float_value(x->b, SMALL_FLOAT_BRAIN);
    double c = ir_small_float_value(x->c, SMALL_FLOAT_BRAIN);
    double result = op == ALU_OP_BFMUL ? a * b : fused_multiply_add(a, b, c, 32);
    return give(x, ir_small_float_bits(result, SMALL_FLOAT_BRAIN, ROUND_NEAREST_EVEN));
}

bool ir_alu_eval_float(alu_op op, alu_component *x)
{
    if (x->size < 16)
        return false;
    double a = ir_float_value(x->a, x->size);
    double b = ir_float_value(x->b, x->size);
    switch (op) {
    case ALU_OP_FADD:
        return give_float(x, a + b);
    case ALU_OP_FSUB:
        return give_float(x, a - b);
    case ALU_OP_FMUL:
        return give_float(x, a * b);
    case ALU_OP_FMULZ:
        return give_float(x, a == 0 || b == 0 ? 0 : a * b);
    case ALU_OP_FMUL_RTZ:
        return give_float(x, multiply_towards_zero(a, b));
    case ALU_OP_FDIV:
        return give_float(x, a / b);
    case ALU_OP_FMOD:
        return give_float(x, remainder_by(floor, a, b, working_size(x->size)));
    case ALU_OP_FREM:
        return give_float(x, remainder_by(trunc, a, b, working_size(x->size)));
    case ALU_OP_FPOW:
        return give_float(x, pow(a, b));
    case ALU_OP_FMIN:
        return give_float(x, minimum(a, b));
    case ALU_OP_FMAX:
        return give_float(x, maximum(a, b));
    case ALU_OP_BFMUL:
    case ALU_OP_BFFMA:
        return eval_brain_float(op, x);
    default:
        return eval_ternary(op, x, a, b);
    }
}

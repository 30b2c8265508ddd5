/* Integer arithmetic, one component at a time. */
#include "alu/eval_private.h"

static bool is_negative(uint64_t bits, unsigned size)
{
    return (bits & sign_bit(size)) != 0;
}

static uint64_t magnitude(uint64_t bits, unsigned size)
{
    return is_negative(bits, size) ? -sign_extend(bits, size) : bits;
}

static uint64_t unsigned_high_product(uint64_t a, uint64_t b, unsigned size)
{
    if (size < 64)
        return a * b >> size;
    uint64_t a_low = a & UINT32_MAX;
    uint64_t b_low = b & UINT32_MAX;
    uint64_t middle = (a >> 32) * b_low + (a_low * b_low >> 32);
    uint64_t other_middle = a_low * (b >> 32) + (middle & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32);
}

/* Read as unsigned, a negative factor is 2^size too large, which adds the other to the high half.
 */
static uint64_t signed_high_product(uint64_t a, uint64_t b, unsigned size)
{
    return unsigned_high_product(a, b, size) - (is_negative(a, size) ? b : 0) -
           (is_negative(b, size) ? a : 0);
}

/* `wrapped` is a sum or a difference, and the sign bit of `overflowed` says whether it did. */
static uint64_t saturate_signed(uint64_t a, uint64_t wrapped, uint64_t overflowed, unsigned size)
{
    if (!is_negative(overflowed, size))
        return wrapped;
    return is_negative(a, size) ? sign_bit(size) : sign_bit(size) - 1;
}

/* On magnitudes, because C leaves the most negative number divided by -1 undefined. */
static uint64_t divide_signed(alu_op op, uint64_t a, uint64_t b, unsigned size)
{
    if (b == 0)
        return 0;
    bool signs_differ = is_negative(a ^ b, size);
    uint64_t quotient = magnitude(a, size) / magnitude(b, size);
    if (op == ALU_OP_IDIV)
        return signs_differ ? -quotient : quotient;
    uint64_t rest = magnitude(a, size) % magnitude(b, size);
    if (is_negative(a, size))
        rest = -rest;
    return op == ALU_OP_IMOD && rest != 0 && signs_differ ? rest + b : rest;
}

uint64_t ir_alu_masked_byte_distance(uint64_t a, uint64_t b, uint64_t sum)
{
    for (unsigned i = 0; i < 4; i++) {
        uint64_t reference = part_of(a, 8, i);
        uint64_t byte = part_of(b, 8, i);
        if (reference != 0)
            sum += reference > byte ? reference - byte : byte - reference;
    }
    return sum;
}

typedef enum dot_signs {
    BOTH_UNSIGNED,
    FIRST_SIGNED,
    BOTH_SIGNED,
} dot_signs;

static bool give_packed_dot(alu_component *x, unsigned width, dot_signs signs, bool saturate)
{
    int64_t sum = signs == BOTH_UNSIGNED ? (int64_t)x->c : signed_value(x->c, 32);
    for (unsigned i = 0; i < 32 / width; i++) {
        uint64_t a = part_of(x->a, width, i);
        uint64_t b = part_of(x->b, width, i);
        sum += (signs == BOTH_UNSIGNED ? (int64_t)a : signed_value(a, width)) *
               (signs == BOTH_SIGNED ? signed_value(b, width) : (int64_t)b);
    }
    if (saturate)
        sum = clamp_signed(sum, signs == BOTH_UNSIGNED ? 33 : 32);
    return give(x, (uint64_t)sum);
}

static bool eval_packed(alu_op op, alu_component *x)
{
    switch (op) {
    case ALU_OP_MSAD_4X8:
        return give(x, ir_alu_masked_byte_distance(x->a, x->b, x->c));
    case ALU_OP_UDOT_4X8_UADD:
        return give_packed_dot(x, 8, BOTH_UNSIGNED, false);
    case ALU_OP_UDOT_4X8_UADD_SAT:
        return give_packed_dot(x, 8, BOTH_UNSIGNED, true);
    case ALU_OP_SUDOT_4X8_IADD:
        return give_packed_dot(x, 8, FIRST_SIGNED, false);
    case ALU_OP_SUDOT_4X8_IADD_SAT:
        return give_packed_dot(x, 8, FIRST_SIGNED, true);
    case ALU_OP_SDOT_4X8_IADD:
        return give_packed_dot(x, 8, BOTH_SIGNED, false);
    case ALU_OP_SDOT_4X8_IADD_SAT:
        return give_packed_dot(x, 8, BOTH_SIGNED, true);
    case ALU_OP_UDOT_2X16_UADD:
        return give_packed_dot(x, 16, BOTH_UNSIGNED, false);
    case ALU_OP_UDOT_2X16_UADD_SAT:
        return give_packed_dot(x, 16, BOTH_UNSIGNED, true);
    case ALU_OP_SDOT_2X16_IADD:
        return give_packed_dot(x, 16, BOTH_SIGNED, false);
    case ALU_OP_SDOT_2X16_IADD_SAT:
        return give_packed_dot(x, 16, BOTH_SIGNED, true);
    default:
        return false;
    }
}

static bool eval_product(alu_op op, alu_component *x)
{
    uint64_t a = x->a;
    uint64_t b = x->b;
    switch (op) {
    case ALU_OP_IMUL:
    case ALU_OP_AMUL:
    case ALU_OP_IMUL24_RELAXED:
    case ALU_OP_UMUL24_RELAXED:
    case ALU_OP_UMUL_2X32_64:
        return give(x, a * b);
    case ALU_OP_IMAD:
    case ALU_OP_UMAD24_RELAXED:
        return give(x, a * b + x->c);
    case ALU_OP_IMUL_2X32_64:
        return give(x, sign_extend(a, 32) * sign_extend(b, 32));
    case ALU_OP_IMUL_HIGH:
        return give(x, signed_high_product(a, b, x->size));
    case ALU_OP_UMUL_HIGH:
        return give(x, unsigned_high_product(a, b, x->size));
    case ALU_OP_IMUL_32X16:
        return give(x, a * sign_extend(b, 16));
    case ALU_OP_UMUL_32X16:
        return give(x, a * (b & UINT16_MAX));
    case ALU_OP_UMUL_16X16:
    case ALU_OP_UMUL_LOW:
        return give(x, (a & UINT16_MAX) * (b & UINT16_MAX));
    /* A source that the opcode lacks reads as zero. */
    case ALU_OP_IMUL24:
    case ALU_OP_IMAD24_IR3:
        return give(x, sign_extend(a, 24) * sign_extend(b, 24) + x->c);
    case ALU_OP_UMUL24:
    case ALU_OP_UMAD24:
        return give(x, (a & low_mask(24)) * (b & low_mask(24)) + x->c);
    case ALU_OP_UDIV:
        return give(x, b ? a / b : 0);
    case ALU_OP_UMOD:
        return give(x, b ? a % b : 0);
    case ALU_OP_UDIV_ALIGNED_4:
        return give(x, a / 4);
    case ALU_OP_IDIV:
    case ALU_OP_IREM:
    case ALU_OP_IMOD:
        return give(x, divide_signed(op, a, b, x->size));
    default:
        return eval_packed(op, x);
    }
}

bool ir_alu_eval_integer(alu_op op, alu_component *x)
{
    uint64_t a = x->a;
    uint64_t b = x->b;
    unsigned size = x->size;
    bool below_signed = (a ^ sign_bit(size)) < (b ^ sign_bit(size));
    bool carries = ((a + b) & low_mask(size)) < a;
    uint64_t half_difference = (a ^ b) >> 1;
    uint64_t signed_half_difference = half_difference | ((a ^ b) & sign_bit(size));

    switch (op) {
    case ALU_OP_MOV:
        return give(x, a);
    case ALU_OP_INEG:
        return give(x, -a);
    case ALU_OP_IABS:
        return give(x, magnitude(a, size));
    case ALU_OP_ISIGN:
        return give(x, is_negative(a, size) ? UINT64_MAX : a != 0);
    case ALU_OP_IADD:
        return give(x, a + b);
    case ALU_OP_IADD3:
        return give(x, a + b + x->c);
    case ALU_OP_ISUB:
        return give(x, a - b);
    case ALU_OP_IADD_SAT:
        return give(x, saturate_signed(a, a + b, ~(a ^ b) & (a ^ (a + b)), size));
    case ALU_OP_ISUB_SAT:
        return give(x, saturate_signed(a, a - b, (a ^ b) & (a ^ (a - b)), size));
    case ALU_OP_UADD_SAT:
        return give(x, carries ? UINT64_MAX : a + b);
    case ALU_OP_USUB_SAT:
        return give(x, a < b ? 0 : a - b);
    case ALU_OP_UADD_CARRY:
        return give(x, carries);
    case ALU_OP_USUB_BORROW:
        return give(x, a < b);
    case ALU_OP_IHADD:
        return give(x, (a & b) + signed_half_difference);
    case ALU_OP_UHADD:
        return give(x, (a & b) + half_difference);
    case ALU_OP_IRHADD:
        return give(x, (a | b) - signed_half_difference);
    case ALU_OP_URHADD:
        return give(x, (a | b) - half_difference);
    case ALU_OP_IMIN:
        return give(x, below_signed ? a : b);
    case ALU_OP_IMAX:
        return give(x, below_signed ? b : a);
    case ALU_OP_UMIN:
        return give(x, a < b ? a : b);
    case ALU_OP_UMAX:
        return give(x, a < b ? b : a);
    case ALU_OP_UABS_ISUB:
        return give(x, below_signed ? b - a : a - b);
    case ALU_OP_UABS_USUB:
        return give(x, a < b ? b - a : a - b);
    default:
        return eval_product(op, x);
    }
}

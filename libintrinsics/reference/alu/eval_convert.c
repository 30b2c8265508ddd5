/*
 * Conversions, and the packing opcodes that work one component at a time.
 *
 * A float that no integer of the size can hold saturates, and NaN gives 0, as on most hardware.
 */
#include <math.h>

#include "alu/eval_private.h"

static uint64_t float_to_unsigned(double value, unsigned size)
{
    if (!(value > 0))
        return 0;
    return value >= ldexp(1, (int)size) ? UINT64_MAX : (uint64_t)value;
}

static uint64_t float_to_signed(double value, unsigned size)
{
    if (value < 0)
        return -value >= ldexp(1, (int)size - 1) ? sign_bit(size) : -(uint64_t)-value;
    return float_to_unsigned(value, size - 1) & low_mask(size - 1);
}

/* A 64-bit integer goes to a float directly, since a double on the way would round it twice. */
static double unsigned_to_float(uint64_t value, unsigned size)
{
    return size == 32 ? (double)(float)value : (double)value;
}

static double signed_to_float(uint64_t bits, unsigned from_size, unsigned size)
{
    uint64_t wide = sign_extend(bits, from_size);
    return wide >> 63 ? -unsigned_to_float(-wide, size) : unsigned_to_float(wide, size);
}

/* The plain conversions, which their source's and their result's types describe completely. */
static bool convert_by_type(alu_op op, alu_component *x)
{
    alu_base_type_t to = alu_fact_output_type(op);
    bool to_float = to == ALU_BASE_TYPE_FLOAT;
    double value = ir_float_value(x->a, x->size);

    switch (alu_src_fact_input_type(op, 0)) {
    case ALU_BASE_TYPE_FLOAT:
        if (to_float)
            return give_float(x, value);
        return give(x, to == ALU_BASE_TYPE_INT ? float_to_signed(value, x->result_size)
                                               : float_to_unsigned(value, x->result_size));
    case ALU_BASE_TYPE_INT:
        return to_float ? give_float(x, signed_to_float(x->a, x->size, x->result_size))
                        : give(x, sign_extend(x->a, x->size));
    case ALU_BASE_TYPE_UINT:
        return to_float ? give_float(x, unsigned_to_float(x->a, x->result_size)) : give(x, x->a);
    case ALU_BASE_TYPE_BOOL:
        if (to_float)
            return give_float(x, x->a != 0);
        return give(x, to == ALU_BASE_TYPE_BOOL && x->a ? UINT64_MAX : x->a != 0);
    default:
        return false;
    }
}

static bool give_small_float(alu_component *x, small_float format, small_float_rounding rounding)
{
    return give(x, ir_small_float_bits(ir_float_value(x->a, x->size), format, rounding));
}

/* Rounds up or down. Away from zero, the next half float is the next encoding. */
static bool give_directed_half(alu_component *x, bool downwards)
{
    double value = ir_float_value(x->a, x->size);
    uint64_t bits = ir_small_float_bits(value, SMALL_FLOAT_HALF, ROUND_TOWARDS_ZERO);
    double rounded = ir_float_value(bits, 16);
    return give(x, bits + (downwards ? rounded > value : rounded < value));
}

static bool eval_split_packing(alu_op op, alu_component *x)
{
    switch (op) {
    case ALU_OP_PACK_32_4X8_SPLIT:
        return give(x, x->a | x->b << 8 | x->c << 16 | x->d << 24);
    case ALU_OP_PACK_32_2X16_SPLIT:
    case ALU_OP_PACK_64_2X32_SPLIT:
        return give(x, x->a | x->b << x->size);
    case ALU_OP_UNPACK_32_2X16_SPLIT_X:
    case ALU_OP_UNPACK_64_2X32_SPLIT_X:
        return give(x, x->a);
    case ALU_OP_UNPACK_32_2X16_SPLIT_Y:
    case ALU_OP_UNPACK_64_2X32_SPLIT_Y:
        return give(x, x->a >> x->result_size);
    case ALU_OP_UNPACK_HALF_2X16_SPLIT_X:
    case ALU_OP_UNPACK_HALF_X_DXIL:
        return give_float(x, ir_float_value(x->a, 16));
    case ALU_OP_UNPACK_HALF_2X16_SPLIT_Y:
        return give_float(x, ir_float_value(x->a >> 16, 16));
    default:
        return false;
    }
}

bool ir_alu_eval_conversion(alu_op op, alu_component *x)
{
    switch (op) {
    case ALU_OP_F2I32_RTNE:
        return give(x, float_to_signed(nearbyint(ir_float_value(x->a, 32)), 32));
    case ALU_OP_F2F16_RTZ:
        return give_small_float(x, SMALL_FLOAT_HALF, ROUND_TOWARDS_ZERO);
    case ALU_OP_F2F16_RU:
    case ALU_OP_F2F16_RD:
        return give_directed_half(x, op == ALU_OP_F2F16_RD);
    case ALU_OP_F2BF:
        return give_small_float(x, SMALL_FLOAT_BRAIN, ROUND_NEAREST_EVEN);
    case ALU_OP_F2E5M2:
        return give_small_float(x, SMALL_FLOAT_E5M2, ROUND_NEAREST_EVEN);
    case ALU_OP_F2E5M2_SAT:
        return give_small_float(x, SMALL_FLOAT_E5M2, ROUND_NEAREST_SATURATED);
    case ALU_OP_F2E4M3FN:
        return give_small_float(x, SMALL_FLOAT_E4M3, ROUND_NEAREST_EVEN);
    case ALU_OP_F2E4M3FN_SAT:
        return give_small_float(x, SMALL_FLOAT_E4M3, ROUND_NEAREST_SATURATED);
    case ALU_OP_F2E4M3FN_SATFN:
        if (isinf(ir_float_value(x->a, 32)))
            return give(x, ir_small_float_bits(NAN, SMALL_FLOAT_E4M3, ROUND_NEAREST_EVEN));
        return give_small_float(x, SMALL_FLOAT_E4M3, ROUND_NEAREST_SATURATED);
    case ALU_OP_BF2F:
        return give_float(x, ir_small_float_value(x->a, SMALL_FLOAT_BRAIN));
    case ALU_OP_E5M22F:
        return give_float(x, ir_small_float_value(x->a, SMALL_FLOAT_E5M2));
    case ALU_OP_E4M3FN2F:
        return give_float(x, ir_small_float_value(x->a, SMALL_FLOAT_E4M3));
    default:
        return alu_op_is_conversion(op, false) ? convert_by_type(op, x) : eval_split_packing(op, x);
    }
}

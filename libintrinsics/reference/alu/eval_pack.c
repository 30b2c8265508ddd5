/* Packing components into one word and back: each part is encoded, and the first goes lowest. */
#include <math.h>

#include "alu/eval_private.h"

typedef enum encoding {
    RAW,
    UNORM,
    SNORM,
    HALF,
    HALF_TOWARDS_ZERO,
    CLAMPED_UNSIGNED,
    CLAMPED_SIGNED,
    OVERLAPPING, /* the source promises that the part fits, so it is not masked */
} encoding;

static uint64_t encode_fraction(double value, double lowest, uint64_t one)
{
    double clamped = value > 1 ? 1 : value > lowest ? value : lowest;
    return (uint64_t)(int64_t)nearbyint(round_to_size(clamped * (double)one, 32));
}

static uint64_t encode(encoding how, uint64_t bits, unsigned size, unsigned width)
{
    double value = ir_float_value(bits, size);
    switch (how) {
    case UNORM:
        return encode_fraction(value, 0, low_mask(width));
    case SNORM:
        return encode_fraction(value, -1, low_mask(width - 1));
    case HALF:
        return ir_float_bits(value, 16);
    case HALF_TOWARDS_ZERO:
        return ir_small_float_bits(value, SMALL_FLOAT_HALF, ROUND_TOWARDS_ZERO);
    case CLAMPED_UNSIGNED:
        return bits > low_mask(width) ? low_mask(width) : bits;
    case CLAMPED_SIGNED:
        return (uint64_t)clamp_signed(signed_value(bits, size), width);
    default:
        return bits;
    }
}

static uint64_t decode(encoding how, uint64_t part, unsigned width)
{
    switch (how) {
    case UNORM:
        return ir_float_bits((double)part / (double)low_mask(width), 32);
    case SNORM:
        return ir_float_bits(
            fmax((double)signed_value(part, width) / (double)low_mask(width - 1), -1), 32);
    case HALF:
        return ir_float_bits(ir_float_value(part, 16), 32);
    default:
        return part;
    }
}

static bool pack(encoding how, const ir_alu_value *parts, ir_alu_value *result)
{
    unsigned width = result->bit_size / parts->num_components;
    uint64_t mask = how == OVERLAPPING ? UINT64_MAX : low_mask(width);
    result->bits[0] = 0;
    for (unsigned i = 0, at = 0; i < parts->num_components && at < 64; i++, at += width)
        result->bits[0] |= (encode(how, parts->bits[i], parts->bit_size, width) & mask) << at;
    return true;
}

static bool pack_two_scalars(encoding how, const ir_alu_value *srcs, ir_alu_value *result)
{
    ir_alu_value parts = {2, srcs->bit_size, {srcs[0].bits[0], srcs[1].bits[0]}};
    return pack(how, &parts, result);
}

static bool unpack(encoding how, const ir_alu_value *word, ir_alu_value *result)
{
    unsigned width = word->bit_size / result->num_components;
    for (unsigned i = 0; i < result->num_components; i++)
        result->bits[i] = decode(how, part_of(word->bits[0], width, i), width);
    return true;
}

bool ir_alu_eval_packing(alu_op op, const ir_alu_value *srcs, ir_alu_value *result)
{
    switch (op) {
    case ALU_OP_PACK_32_4X8:
    case ALU_OP_PACK_32_2X16:
    case ALU_OP_PACK_64_4X16:
    case ALU_OP_PACK_64_2X32:
    case ALU_OP_PACK_DOUBLE_2X32_DXIL:
    case ALU_OP_PACK_UVEC2_TO_UINT:
        return pack(RAW, srcs, result);
    case ALU_OP_PACK_UVEC4_TO_UINT:
        return pack(OVERLAPPING, srcs, result);
    case ALU_OP_PACK_UNORM_4X8:
    case ALU_OP_PACK_UNORM_2X16:
        return pack(UNORM, srcs, result);
    case ALU_OP_PACK_SNORM_4X8:
    case ALU_OP_PACK_SNORM_2X16:
        return pack(SNORM, srcs, result);
    case ALU_OP_PACK_HALF_2X16:
        return pack(HALF, srcs, result);
    case ALU_OP_PACK_UINT_2X16:
        return pack(CLAMPED_UNSIGNED, srcs, result);
    case ALU_OP_PACK_SINT_2X16:
        return pack(CLAMPED_SIGNED, srcs, result);
    case ALU_OP_PACK_2X32_TO_2X16_V3D:
        return pack_two_scalars(RAW, srcs, result);
    case ALU_OP_PACK_HALF_2X16_SPLIT:
        return pack_two_scalars(HALF, srcs, result);
    case ALU_OP_PACK_HALF_2X16_RTZ_SPLIT:
        return pack_two_scalars(HALF_TOWARDS_ZERO, srcs, result);
    case ALU_OP_UNPACK_32_4X8:
    case ALU_OP_UNPACK_32_2X16:
    case ALU_OP_UNPACK_64_4X16:
    case ALU_OP_UNPACK_64_2X32:
    case ALU_OP_UNPACK_DOUBLE_2X32_DXIL:
        return unpack(RAW, srcs, result);
    case ALU_OP_UNPACK_UNORM_4X8:
    case ALU_OP_UNPACK_UNORM_2X16:
        return unpack(UNORM, srcs, result);
    case ALU_OP_UNPACK_SNORM_4X8:
    case ALU_OP_UNPACK_SNORM_2X16:
        return unpack(SNORM, srcs, result);
    case ALU_OP_UNPACK_HALF_2X16:
        return unpack(HALF, srcs, result);
    default:
        return false;
    }
}

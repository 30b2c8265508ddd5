/*
 * Vendors' opcodes, one component at a time. V3D's encodings of fractions and of 11-bit floats
 * have no evaluator, so they are never folded.
 */
#include <math.h>

#include "alu/eval_private.h"

#define HALF_TURN 3.14159265358979323846

static uint64_t sign_of_byte(uint64_t bytes, unsigned n)
{
    return part_of(bytes, 8, n) & 0x80 ? 0xff : 0;
}

static uint64_t amd_permuted_byte(const alu_component *x, unsigned n)
{
    uint64_t bytes = x->a << 32 | x->b;
    unsigned selector = (unsigned)part_of(x->c, 8, n);
    if (selector < 8)
        return part_of(bytes, 8, selector);
    if (selector < 12)
        return sign_of_byte(bytes, 2 * (selector - 8) + 1);
    return selector == 12 ? 0 : 0xff;
}

static uint64_t nv_permuted_byte(const alu_component *x, unsigned n)
{
    uint64_t bytes = x->c << 32 | x->b;
    unsigned selector = (unsigned)part_of(x->a, 4, n);
    return selector < 8 ? part_of(bytes, 8, selector) : sign_of_byte(bytes, selector - 8);
}

static uint64_t result_byte(alu_op op, const alu_component *x, unsigned n)
{
    uint64_t a = part_of(x->a, 8, n);
    uint64_t b = part_of(x->b, 8, n);
    switch (op) {
    case ALU_OP_USADD_4X8_VC4:
        return a + b > 0xff ? 0xff : a + b;
    case ALU_OP_USSUB_4X8_VC4:
        return a > b ? a - b : 0;
    case ALU_OP_UMIN_4X8_VC4:
        return a < b ? a : b;
    case ALU_OP_UMAX_4X8_VC4:
        return a < b ? b : a;
    case ALU_OP_UMUL_UNORM_4X8_VC4:
        return a * b / 0xff;
    case ALU_OP_PACK_4X16_TO_4X8_V3D:
        return part_of(x->b << 32 | x->a, 8, 2 * n);
    case ALU_OP_BYTE_PERM_AMD:
        return amd_permuted_byte(x, n);
    default:
        return nv_permuted_byte(x, n);
    }
}

static bool give_bytes(alu_op op, alu_component *x)
{
    uint64_t word = 0;
    for (unsigned n = 0; n < 4; n++)
        word |= result_byte(op, x, n) << 8 * n;
    return give(x, word);
}

static uint64_t shift_left(uint64_t bits, uint64_t count)
{
    return count < 64 ? bits << count : 0;
}

static uint64_t agx_extract(const alu_component *x)
{
    uint64_t offset = x->c & 0x7f;
    uint64_t field = offset < 64 ? (x->b << 32 | x->a) >> offset : 0;
    return x->d == 0 ? field : field & low_mask((unsigned)x->d);
}

static uint64_t v3d_pack_10_10_10_2(uint64_t halves)
{
    uint64_t word = 0;
    for (unsigned n = 0; n < 4; n++)
        word |= (part_of(halves, 16, n) & low_mask(10)) << 10 * n;
    return word;
}

static bool eval_vendor_float(alu_op op, alu_component *x)
{
    double a = ir_float_value(x->a, x->size);
    double b = ir_float_value(x->b, x->size);
    switch (op) {
    case ALU_OP_FSIN_AMD:
    case ALU_OP_FSIN_NORMALIZED_2_PI:
        return give_float(x, sin(a * 2 * HALF_TURN));
    case ALU_OP_FCOS_AMD:
    case ALU_OP_FCOS_NORMALIZED_2_PI:
        return give_float(x, cos(a * 2 * HALF_TURN));
    case ALU_OP_FSIN_MDG:
        return give_float(x, sin(a * HALF_TURN));
    case ALU_OP_FCOS_MDG:
        return give_float(x, cos(a * HALF_TURN));
    case ALU_OP_FSIN_AGX:
        return give_float(x, sin(a * HALF_TURN / 2));
    case ALU_OP_FCOPYSIGN_PCO:
        return give(x, x->a ^ ((x->a ^ x->b) & sign_bit(x->size)));
    case ALU_OP_FMIN_AGX:
        return give(x, a < b || isnan(b) ? x->a : x->b);
    case ALU_OP_FMAX_AGX:
        return give(x, a > b || isnan(b) ? x->a : x->b);
    default:
        return false;
    }
}

bool ir_alu_eval_vendor(alu_op op, alu_component *x)
{
    uint64_t a = x->a;
    uint64_t b = x->b;
    uint64_t c = x->c;
    uint64_t count = b & (x->size - 1);
    switch (op) {
    case ALU_OP_SHLM_IR3:
        return give(x, a << count & c);
    case ALU_OP_SHRM_IR3:
        return give(x, a >> count & c);
    case ALU_OP_SHLG_IR3:
        return give(x, a << count | c);
    case ALU_OP_SHRG_IR3:
        return give(x, a >> count | c);
    case ALU_OP_ANDG_IR3:
        return give(x, (a & b) | c);
    case ALU_OP_IMADSH_MIX16:
        return give(x, (part_of(a, 16, 0) * part_of(b, 16, 1) << 16) + c);
    case ALU_OP_LEA_NV:
        return give(x, a + (b << c % x->size));
    case ALU_OP_ALIGNBYTE_AMD:
        return give(x, (a << 32 | b) >> 8 * (c & 3));
    case ALU_OP_BOUNDS_AGX:
        return give(x, signed_value(b, x->size) <= signed_value(c, x->size) ? a : 0);
    case ALU_OP_IMADSHL_AGX:
        return give(x, a * b + shift_left(c, x->d));
    case ALU_OP_IMSUBSHL_AGX:
        return give(x, a * b - shift_left(c, x->d));
    case ALU_OP_ILEA_AGX:
        return give(x, a + shift_left(sign_extend(b, 32), c));
    case ALU_OP_ULEA_AGX:
        return give(x, a + shift_left(b, c));
    case ALU_OP_EXTR_AGX:
        return give(x, agx_extract(x));
    case ALU_OP_PACK_UINT_32_TO_R10G10B10A2_V3D:
        return give(x, v3d_pack_10_10_10_2(b << 32 | a));
    case ALU_OP_USADD_4X8_VC4:
    case ALU_OP_USSUB_4X8_VC4:
    case ALU_OP_UMIN_4X8_VC4:
    case ALU_OP_UMAX_4X8_VC4:
    case ALU_OP_UMUL_UNORM_4X8_VC4:
    case ALU_OP_PACK_4X16_TO_4X8_V3D:
    case ALU_OP_BYTE_PERM_AMD:
    case ALU_OP_PRMT_NV:
        return give_bytes(op, x);
    default:
        return eval_vendor_float(op, x);
    }
}

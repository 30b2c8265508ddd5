/* Arithmetic across the components of vectors: building them, comparing them and summing them. */
#include <math.h>

#include "alu/eval_private.h"

/* The forms of a reduction differ only in their width, and in the size of a boolean result. */
/* clang-format off */
#define ANY_WIDTH(head, tail) \
    head##2##tail: case head##3##tail: case head##4##tail: \
    case head##5##tail: case head##8##tail: case head##16##tail
#define ANY_SHAPE(name) \
    ANY_WIDTH(ALU_OP_B##name, ): case ANY_WIDTH(ALU_OP_B8##name, ): \
    case ANY_WIDTH(ALU_OP_B16##name, ): case ANY_WIDTH(ALU_OP_B32##name, )
/* clang-format on */

static double float_at(const ir_alu_value *value, unsigned i)
{
    return ir_float_value(value->bits[i], value->bit_size);
}

static bool give_everywhere(ir_alu_value *result, uint64_t bits)
{
    for (unsigned i = 0; i < result->num_components; i++)
        result->bits[i] = bits;
    return true;
}

static bool give_bool(ir_alu_value *result, bool holds)
{
    return give_everywhere(result, holds ? UINT64_MAX : 0);
}

static bool give_number(ir_alu_value *result, double value)
{
    return give_everywhere(result, ir_float_bits(value, result->bit_size));
}

static bool all_equal(const ir_alu_value *srcs, bool as_floats)
{
    for (unsigned i = 0; i < srcs->num_components; i++) {
        if (as_floats ? float_at(&srcs[0], i) != float_at(&srcs[1], i)
                      : srcs[0].bits[i] != srcs[1].bits[i])
            return false;
    }
    return true;
}

/* Adds from the first component up, rounding each step. A missing factor counts as one. */
static double sum_of_products(const ir_alu_value *a, const ir_alu_value *b)
{
    double sum = -0.0;
    for (unsigned i = 0; i < b->num_components; i++) {
        double factor = a && i < a->num_components ? float_at(a, i) : 1;
        double term = round_to_size(factor * float_at(b, i), b->bit_size);
        sum = round_to_size(sum + term, b->bit_size);
    }
    return sum;
}

/* Accumulates in a 32-bit float, which is what a brain float abbreviates. */
static bool give_brain_dot(ir_alu_value *result, const ir_alu_value *srcs, double start)
{
    float sum = (float)start;
    for (unsigned i = 0; i < srcs->num_components; i++)
        sum = fmaf((float)ir_small_float_value(srcs[0].bits[i], SMALL_FLOAT_BRAIN),
                   (float)ir_small_float_value(srcs[1].bits[i], SMALL_FLOAT_BRAIN), sum);
    return give_everywhere(result, ir_small_float_bits(sum, SMALL_FLOAT_BRAIN, ROUND_NEAREST_EVEN));
}

/* Adds to the 64-bit number whose words are words[0] and words[1]. */
static bool give_wide_sum(ir_alu_value *result, const ir_alu_value *words, uint64_t addend)
{
    uint64_t sum = (words[1].bits[0] << 32 | words[0].bits[0]) + addend;
    result->bits[0] = sum;
    result->bits[1] = sum >> 32;
    return true;
}

static bool give_sliding_distances(ir_alu_value *result, const ir_alu_value *srcs)
{
    uint64_t bytes = srcs[1].bits[1] << 32 | srcs[1].bits[0];
    for (unsigned i = 0; i < 4; i++)
        result->bits[i] =
            ir_alu_masked_byte_distance(srcs[0].bits[0], bytes >> 8 * i, srcs[2].bits[i]);
    return true;
}

static bool give_cube_coordinates(ir_alu_value *result, const ir_alu_value *direction)
{
    double x = float_at(direction, 0);
    double y = float_at(direction, 1);
    double z = float_at(direction, 2);
    const double by_axis[3][4] = {
        {-y, x < 0 ? z : -z, 2 * x, x < 0},
        {y < 0 ? -z : z, x, 2 * y, 2 + (y < 0)},
        {-y, z < 0 ? -x : x, 2 * z, 4 + (z < 0)},
    };
    unsigned major = fabs(z) >= fmax(fabs(x), fabs(y)) ? 2 : fabs(y) >= fabs(x);
    for (unsigned i = 0; i < 4; i++)
        result->bits[i] = ir_float_bits(by_axis[major][i], 32);
    return true;
}

bool ir_alu_eval_vector(alu_op op, const ir_alu_value *srcs, ir_alu_value *result)
{
    switch (op) {
    case ANY_WIDTH(ALU_OP_VEC, ):
        for (unsigned i = 0; i < result->num_components; i++)
            result->bits[i] = srcs[i].bits[0];
        return true;
    case ANY_WIDTH(ALU_OP_FDOT, ):
    case ANY_WIDTH(ALU_OP_FDOT, _REPLICATED):
    case ALU_OP_FDPH:
    case ALU_OP_FDPH_REPLICATED:
        return give_number(result, sum_of_products(&srcs[0], &srcs[1]));
    case ALU_OP_FSUM2:
    case ALU_OP_FSUM3:
    case ALU_OP_FSUM4:
        return give_number(result, sum_of_products(NULL, srcs));
    case ANY_WIDTH(ALU_OP_BFDOT, ):
        return give_brain_dot(result, srcs, -0.0);
    case ALU_OP_BFDOT2_BFADD:
        return give_brain_dot(result, srcs,
                              ir_small_float_value(srcs[2].bits[0], SMALL_FLOAT_BRAIN));
    case ANY_SHAPE(ALL_FEQUAL):
        return give_bool(result, all_equal(srcs, true));
    case ANY_SHAPE(ANY_FNEQUAL):
        return give_bool(result, !all_equal(srcs, true));
    case ANY_SHAPE(ALL_IEQUAL):
        return give_bool(result, all_equal(srcs, false));
    case ANY_SHAPE(ANY_INEQUAL):
        return give_bool(result, !all_equal(srcs, false));
    case ANY_WIDTH(ALU_OP_FALL_EQUAL, ):
        return give_number(result, all_equal(srcs, true));
    case ANY_WIDTH(ALU_OP_FANY_NEQUAL, ):
        return give_number(result, !all_equal(srcs, true));
    case ALU_OP_UADD64_32:
        return give_wide_sum(result, srcs, srcs[2].bits[0]);
    case ALU_OP_UMAD64_32:
        return give_wide_sum(result, &srcs[2], srcs[0].bits[0] * srcs[1].bits[0]);
    case ALU_OP_MQSAD_4X8:
        return give_sliding_distances(result, srcs);
    case ALU_OP_CUBE_AMD:
        return give_cube_coordinates(result, srcs);
    default:
        return false;
    }
}

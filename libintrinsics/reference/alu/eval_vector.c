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

/* The order decides how a sum rounds, so each opcode has that of Mesa's folder. */
typedef enum sum_order {
    FIRST_TO_LAST,
    LAST_TO_FIRST,
} sum_order;

static unsigned nth_component(const ir_alu_value *value, unsigned n, sum_order order)
{
    return order == FIRST_TO_LAST ? n : value->num_components - 1 - n;
}

/* Rounds each step. A missing factor counts as one. */
static double sum_of_products(const ir_alu_value *a, const ir_alu_value *b, sum_order order)
{
    unsigned size = working_size(b->bit_size);
    double sum = -0.0;
    for (unsigned n = 0; n < b->num_components; n++) {
        unsigned i = nth_component(b, n, order);
        double factor = a && i < a->num_components ? float_at(a, i) : 1;
        sum = round_to_size(sum + round_to_size(factor * float_at(b, i), size), size);
    }
    return sum;
}

static float add_small_product(float sum, uint64_t a, small_float a_format, uint64_t b,
                               small_float b_format)
{
    return fmaf((float)ir_small_float_value(a, a_format), (float)ir_small_float_value(b, b_format),
                sum);
}

/* Accumulates in a 32-bit float. */
static float small_dot(const ir_alu_value *srcs, small_float format, double start, sum_order order)
{
    float sum = (float)start;
    for (unsigned n = 0; n < srcs->num_components; n++) {
        unsigned i = nth_component(srcs, n, order);
        sum = add_small_product(sum, srcs[0].bits[i], format, srcs[1].bits[i], format);
    }
    return sum;
}

static bool give_brain_dot(ir_alu_value *result, const ir_alu_value *srcs, double start,
                           sum_order order)
{
    float sum = small_dot(srcs, SMALL_FLOAT_BRAIN, start, order);
    return give_everywhere(result, ir_small_float_bits(sum, SMALL_FLOAT_BRAIN, ROUND_NEAREST_EVEN));
}

static bool give_pair_dot(ir_alu_value *result, const ir_alu_value *srcs, small_float format)
{
    return give_number(result, small_dot(srcs, format, float_at(&srcs[2], 0), FIRST_TO_LAST));
}

static bool give_byte_dot(ir_alu_value *result, const ir_alu_value *srcs, small_float a_format,
                          small_float b_format)
{
    float sum = (float)float_at(&srcs[2], 0);
    for (unsigned i = 0; i < 4; i++)
        sum = add_small_product(sum, part_of(srcs[0].bits[0], 8, i), a_format,
                                part_of(srcs[1].bits[0], 8, i), b_format);
    return give_number(result, sum);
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

static bool eval_sum(alu_op op, const ir_alu_value *srcs, ir_alu_value *result)
{
    switch (op) {
    case ANY_WIDTH(ALU_OP_FDOT, ):
    case ANY_WIDTH(ALU_OP_FDOT, _REPLICATED):
        return give_number(result, sum_of_products(&srcs[0], &srcs[1], LAST_TO_FIRST));
    case ALU_OP_FDPH:
    case ALU_OP_FDPH_REPLICATED:
        return give_number(result, sum_of_products(&srcs[0], &srcs[1], FIRST_TO_LAST));
    case ALU_OP_FSUM2:
    case ALU_OP_FSUM3:
    case ALU_OP_FSUM4:
        return give_number(result, sum_of_products(NULL, srcs, FIRST_TO_LAST));
    case ANY_WIDTH(ALU_OP_BFDOT, ):
        return give_brain_dot(result, srcs, -0.0, LAST_TO_FIRST);
    case ALU_OP_BFDOT2_BFADD:
        return give_brain_dot(
            result, srcs, ir_small_float_value(srcs[2].bits[0], SMALL_FLOAT_BRAIN), FIRST_TO_LAST);
    case ALU_OP_BFDOT2_FADD:
        return give_pair_dot(result, srcs, SMALL_FLOAT_BRAIN);
    case ALU_OP_F16DOT2_FADD:
        return give_pair_dot(result, srcs, SMALL_FLOAT_HALF);
    case ALU_OP_E4M3FN_DOT4_FADD:
        return give_byte_dot(result, srcs, SMALL_FLOAT_E4M3, SMALL_FLOAT_E4M3);
    case ALU_OP_E5M2_DOT4_FADD:
        return give_byte_dot(result, srcs, SMALL_FLOAT_E5M2, SMALL_FLOAT_E5M2);
    case ALU_OP_E4M3FN_E5M2_DOT4_FADD:
        return give_byte_dot(result, srcs, SMALL_FLOAT_E4M3, SMALL_FLOAT_E5M2);
    default:
        return false;
    }
}

bool ir_alu_eval_vector(alu_op op, const ir_alu_value *srcs, ir_alu_value *result)
{
    switch (op) {
    case ANY_WIDTH(ALU_OP_VEC, ):
        for (unsigned i = 0; i < result->num_components; i++)
            result->bits[i] = srcs[i].bits[0];
        return true;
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
        return eval_sum(op, srcs, result);
    }
}

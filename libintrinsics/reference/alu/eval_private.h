/*
 * What the files of the ALU evaluator share.
 *
 * Each file evaluates one subject and returns false for an opcode of another. All integer
 * arithmetic is done unsigned in 64 bits, where C defines every overflow, and the caller cuts the
 * result to size.
 */
#ifndef INTRINSICS_ALU_EVAL_PRIVATE_H
#define INTRINSICS_ALU_EVAL_PRIVATE_H

#include "alu/eval.h"

/* One component of a per-component opcode. */
typedef struct alu_component {
    uint64_t a, b, c, d;
    unsigned size; /* of the first source */
    unsigned result_size;
    uint64_t result;
    bool undefined;
} alu_component;

bool ir_alu_eval_float(alu_op op, alu_component *x);
bool ir_alu_eval_integer(alu_op op, alu_component *x);
bool ir_alu_eval_bits(alu_op op, alu_component *x);
bool ir_alu_eval_comparison(alu_op op, alu_component *x);
bool ir_alu_eval_conversion(alu_op op, alu_component *x);
bool ir_alu_eval_vendor(alu_op op, alu_component *x);

/* Opcodes that work across components. */
bool ir_alu_eval_vector(alu_op op, const ir_alu_value *srcs, ir_alu_value *result);
bool ir_alu_eval_packing(alu_op op, const ir_alu_value *srcs, ir_alu_value *result);

/* Gives `sum` plus the distances between the bytes of a and b, but for the zero bytes of a. */
uint64_t ir_alu_masked_byte_distance(uint64_t a, uint64_t b, uint64_t sum);

/* The floats that C has no type for. */
typedef enum small_float {
    SMALL_FLOAT_HALF,
    SMALL_FLOAT_BRAIN,
    SMALL_FLOAT_E5M2,
    SMALL_FLOAT_E4M3, /* has no infinity, and only all ones is NaN */
} small_float;

typedef enum small_float_rounding {
    ROUND_NEAREST_EVEN,
    ROUND_NEAREST_SATURATED,
    ROUND_TOWARDS_ZERO,
} small_float_rounding;

double ir_small_float_value(uint64_t bits, small_float format);
uint64_t ir_small_float_bits(double value, small_float format, small_float_rounding rounding);

static inline double round_to_size(double value, unsigned size)
{
    return ir_float_value(ir_float_bits(value, size), size);
}

/* The size in which an opcode of `size` bits keeps its intermediate results. */
static inline unsigned working_size(unsigned size)
{
    return size == 16 ? 32 : size;
}

static inline uint64_t low_mask(unsigned bits)
{
    return bits >= 64 ? UINT64_MAX : ((uint64_t)1 << bits) - 1;
}

static inline uint64_t sign_bit(unsigned size)
{
    return low_mask(size) ^ low_mask(size) >> 1;
}

static inline uint64_t sign_extend(uint64_t bits, unsigned size)
{
    return ((bits & low_mask(size)) ^ sign_bit(size)) - sign_bit(size);
}

static inline int64_t signed_value(uint64_t bits, unsigned size)
{
    uint64_t wide = sign_extend(bits, size);
    return wide <= INT64_MAX ? (int64_t)wide : -(int64_t)~wide - 1;
}

static inline uint64_t shift_right_signed(uint64_t bits, unsigned size, unsigned count)
{
    return sign_extend(bits >> count, size - count);
}

/* Part number `n` of `word`, where each part has `width` bits. */
static inline uint64_t part_of(uint64_t word, unsigned width, unsigned n)
{
    return word >> (n * width) & low_mask(width);
}

static inline int64_t clamp_signed(int64_t value, unsigned size)
{
    int64_t highest = (int64_t)low_mask(size - 1);
    return value > highest ? highest : value < -highest - 1 ? -highest - 1 : value;
}

/* Lets a case compute and accept in one statement. */
static inline bool give(alu_component *x, uint64_t result)
{
    x->result = result;
    return true;
}

static inline bool give_float(alu_component *x, double result)
{
    return give(x, ir_float_bits(result, x->result_size));
}

#endif

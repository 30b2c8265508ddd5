/*
 * Computes ALU opcodes on constants, for the constant folder and the interpreter alike.
 *
 * A component is its bits, zero-extended to 64. A true boolean is all ones at its size. Floats
 * round to nearest, ties to even, and keep their denormals. Every NaN that arithmetic makes is the
 * same quiet NaN, so swapping the sources of a commutative opcode never changes a result.
 *
 * An opcode of several steps rounds each as Mesa's folder does: 16-bit ones work in 32 bits, and
 * only their result is rounded to 16.
 */
#ifndef INTRINSICS_ALU_EVAL_H
#define INTRINSICS_ALU_EVAL_H

#include <stdbool.h>
#include <stdint.h>

#include "alu_intrinsics.core.h"

enum {
    ALU_EVAL_MAX_COMPONENTS = 16
};

/* A source, with its swizzle already applied, or a result. */
typedef struct ir_alu_value {
    unsigned num_components;
    unsigned bit_size;
    uint64_t bits[ALU_EVAL_MAX_COMPONENTS];
} ir_alu_value;

/*
 * Fills result->bits; the caller sets the result's width and bit size, and all shapes must suit
 * the opcode. Returns false for an opcode that has no evaluator.
 *
 * If `undefined` is not NULL it gets a mask of the components for which any result is right, such
 * as a bit field outside its word. Those components still get a value.
 */
bool ir_alu_eval(alu_op op, const ir_alu_value *srcs, unsigned num_srcs, ir_alu_value *result,
                 uint32_t *undefined);

/* The value of a float of 16, 32 or 64 bits. */
double ir_float_value(uint64_t bits, unsigned bit_size);

/* The nearest float of 16, 32 or 64 bits. */
uint64_t ir_float_bits(double value, unsigned bit_size);

#endif

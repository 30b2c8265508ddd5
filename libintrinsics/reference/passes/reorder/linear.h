/*
 * Integers as a constant plus multiples of other values, so that two offsets can be subtracted
 * however they were computed: `(i + 1) << 2` is 4 more than `i * 4`. All of it wraps as the IR's
 * arithmetic does, so a sum is exact modulo its bit size.
 */
#ifndef PASSES_REORDER_LINEAR_H
#define PASSES_REORDER_LINEAR_H

#include "ir/ir.h"

#define LINEAR_MAX_TERMS 4

typedef struct linear_term {
    uint64_t unknown; /* names one channel of a value, or a whole vector */
    uint64_t factor;
} linear_term;

/* Has no padding, and one form for each sum, so it can be part of a map's key. */
typedef struct linear {
    linear_term terms[LINEAR_MAX_TERMS]; /* in order of `unknown`; the rest are zero */
    uint32_t num_terms, bit_size;
    uint64_t constant;
} linear;

/* What is known of a function's values. It does not cover instructions made after it. */
typedef struct linear_values {
    const linear **by_id; /* one for each channel, or NULL */
} linear_values;

linear_values linear_analyse(arena *scratch, ir_function *function);

/* Any value at all: a vector, or what cannot be seen into, is a single term. */
linear linear_of(const linear_values *values, const ir_instr *value);

linear linear_scale(const linear *sum, uint64_t factor);

/* Whether the two differ by a constant, which may be 0. */
bool linear_same_terms(const linear *a, const linear *b);

/* How many low bits the terms leave alone: the bit size, if there are no terms. */
unsigned linear_fixed_bits(const linear *sum);

#endif

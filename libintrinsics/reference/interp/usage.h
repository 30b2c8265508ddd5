/*
 * What a shader does with each value, so that inputs can be made to suit: random bits would give
 * mostly NaNs, endless loops and indices out of bounds.
 */
#ifndef INTERP_USAGE_H
#define INTERP_USAGE_H

#include "ir/ir.h"

/* A value with several uses counts as the last of them in this list, which is the most fragile. */
typedef enum usage {
    USED_AS_FLOAT, /* or only copied */
    USED_AS_BITS,
    USED_AS_BIT_PLACE, /* a shift count, or a bit field's offset or width */
    USED_AS_INDEX,     /* reaches an address or a comparison */
} usage;

/* A usage for each component, two bits each. */
typedef uint32_t usages;

static inline usage usage_of(usages all, unsigned component)
{
    return (usage)(all >> 2 * component & 3);
}

/* The constants that a shader compares with. Inputs near them reach the rare side of a branch. */
typedef struct landmarks {
    VECTOR(int64_t) integers;
    VECTOR(double) floats;
} landmarks;

/* Returns the usages of a function's values, by id, and adds to `found`. */
usages *usage_find(arena *a, const ir_function *function, landmarks *found);

#endif

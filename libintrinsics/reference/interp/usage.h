/*
 * What a shader does with each value, so that inputs can be made to suit: random bits would give
 * mostly NaNs, endless loops and indices out of bounds.
 */
#ifndef INTERP_USAGE_H
#define INTERP_USAGE_H

#include "ir/ir.h"

/* A value with several uses counts as the last of these kinds, which is the most fragile. */
enum {
    USED_AS_FLOAT, /* or only copied */
    USED_AS_BITS,
    USED_AS_BIT_PLACE, /* a shift count, or a bit field's offset or width */
    USED_AS_NUMBER,    /* an integer that is compared or converted */
    USED_AS_INDEX,     /* reaches an address */

    USAGE_KIND = 7,
    BOUNDS_LOOP = 8, /* beside any kind: it reaches the condition of a break */
};

typedef unsigned usage;

/* A usage for each component, four bits each. */
typedef uint64_t usages;

static inline usage usage_of(usages all, unsigned component)
{
    return all >> 4 * component & 15;
}

static inline usages usage_everywhere(usage use)
{
    return UINT64_C(0x1111111111111111) * use;
}

/* What suits both uses. */
static inline usage usage_join(usage a, usage b)
{
    return ((a & USAGE_KIND) > (b & USAGE_KIND) ? a : b) | ((a | b) & BOUNDS_LOOP);
}

/* What suits a value of a known type, which may have been taken for a float. */
static inline usage usage_of_type(usage use, ir_base_type base)
{
    if (base == IR_BASE_FLOAT)
        return USED_AS_FLOAT | (use & BOUNDS_LOOP);
    return base == IR_BASE_NONE ? use : usage_join(use, USED_AS_BITS);
}

/* The constants that a shader compares with. Inputs near them reach the rare side of a branch. */
typedef struct landmarks {
    VECTOR(int64_t) integers;
    VECTOR(double) floats;
} landmarks;

/* Returns the usages of a function's values, by id, and adds to `found`. */
usages *usage_find(arena *a, const ir_function *function, landmarks *found);

#endif

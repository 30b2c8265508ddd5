/*
 * Makes one load or store of several that lie side by side in a region: whether one vector can
 * cover them, and building it. Whether they may be brought together is for the caller to say.
 */
#ifndef PASSES_REORDER_MERGE_H
#define PASSES_REORDER_MERGE_H

#include "passes/reorder/footprint.h"

typedef struct merge_limits {
    bool widen;  /* components may be joined into wider ones, to fit more in a vector */
    bool robust; /* an offset that is out of bounds must not wrap round to one that is not */
} merge_limits;

/* A load or a store. */
typedef struct access {
    ir_instr *instr;
    footprint footprint;
    /* Time runs against the way that it moves: forwards for loads, and backwards for stores. */
    uint32_t time;
    uint32_t earliest; /* the time of the nearest call that it cannot pass */
    bool is_merged;
} access;

/* What a run of accesses covers, which grows as they are added in order of offset. */
typedef struct extent {
    const access *lowest;
    uint32_t size;                    /* in bytes, from the offset of `lowest` */
    uint32_t touched;                 /* a bit for each of those bytes */
    uint32_t narrowest;               /* the fewest bytes in a component of any */
    uint32_t align_mul, align_offset; /* the most that any of them says about `lowest` */
} extent;

/* The vector that takes their place. */
typedef struct merged_shape {
    uint32_t lead; /* its bytes before the lowest of them */
    uint32_t num_components, bit_size, write_mask;
} merged_shape;

typedef struct merge {
    access **members; /* in order of time; the new access takes the place of the first */
    size_t count;
    extent extent;
    merged_shape shape;
} merge;

/* False, leaving it as it was, if `next` lies too far off. Start with `extent e = {0}`. */
bool extent_add(extent *e, const access *next);

/* False if no vector will do. */
bool merge_find_shape(const extent *e, merge_limits limits, merged_shape *shape);

/* Whether the index is worked out afresh for a merged access. Members must agree in the others. */
bool merge_recomputes(intr_index index);

void merge_apply(const merge *m);

#endif

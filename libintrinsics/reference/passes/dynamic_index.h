/*
 * Replaces an index that is not a constant by a choice among constant ones. An index that is out of
 * bounds, whose effect is undefined, picks the last element.
 */
#ifndef PASSES_DYNAMIC_INDEX_H
#define PASSES_DYNAMIC_INDEX_H

#include "passes/access.h"

typedef enum choice_style {
    BY_BRANCHES,  /* a binary tree of ifs, so that one access runs */
    BY_SELECTION, /* every access runs, and selects pick a result; only for reads */
} choice_style;

/* What a choice spends on each value: a limit, a comparison, a phi, an index and the access. */
#define BISECTION_INSTRS 5

/* How deep the ifs nest that choose among `count` values. */
unsigned bisection_depth(uint32_t count);

/*
 * Re-issues a call for each value of the dynamic array indices in `path`, one of its derefs', from
 * `first_step` on. There must be one, and each must index something of known length.
 */
void lower_dynamic_indices(ir_builder *b, ir_instr *call, ir_deref_path path, uint32_t first_step,
                           choice_style style);

/* Whether a deref names one channel of a vector. */
bool deref_indexes_vector(const ir_instr *deref);

/*
 * Makes a resizable access to one channel into an access to the vector: a whole load, or a masked
 * store, under branches if the index is dynamic.
 */
void lower_vector_index(ir_builder *b, ir_instr *call);

#endif

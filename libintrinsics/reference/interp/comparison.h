/* One try of a check: both pipelines in one world, or one pipeline held to its divergence marks. */
#ifndef INTERP_COMPARISON_H
#define INTERP_COMPARISON_H

#include "interp/trial.h"

typedef struct comparison {
    pipeline before;
    pipeline after; /* of no stages, in a check of uniformity */

    uint64_t steps_taken; /* by the reference, in all tries */
    uint64_t longest_run; /* of those that were conclusive */
    bool ran_out_of_steps;
    bool was_misled;   /* by the shader's own promise, which no other seed can put right */
    buffer obstacle;   /* why the first inconclusive try was */
    buffer difference; /* what the last mismatch was */
} comparison;

interp_verdict comparison_try(comparison *c, world *w, uint64_t step_limit);
void comparison_free(comparison *c);

#endif

/* Which code a pass changed, and how much of it the conclusive runs have been through. */
#ifndef INTERP_COVERAGE_H
#define INTERP_COVERAGE_H

#include "interp/program.h"

typedef struct watched_step {
    const program *program;
    const step *step;
} watched_step;

/* Start with `coverage c = {0}`. */
typedef struct coverage {
    arena arena;
    VECTOR(watched_step) unreached;
    size_t num_reached;
} coverage;

/* Watches what was removed from `before`, and what was made or edited in `after`, its descendant.
 */
void coverage_watch_changes(coverage *c, const program *before, const program *after);

/* Watches every instruction. */
void coverage_watch_all(coverage *c, const program *p);

/* Counts what the latest run of each program reached. */
void coverage_credit_last_run(coverage *c);

void coverage_free(coverage *c);

#endif

/* What the runs of a check should go through, and how much of it the conclusive ones have. */
#ifndef INTERP_COVERAGE_H
#define INTERP_COVERAGE_H

#include "interp/program.h"

typedef enum goal_kind {
    GOAL_INSTR, /* that it runs */
    GOAL_EDGE,  /* that the block runs, and so gives a phi one of its values */
    GOAL_SPLIT, /* that a kill takes a part of a quad */
} goal_kind;

enum {
    GOAL_IS_REQUIRED = 1, /* no verdict is conclusive without it */
    GOAL_IS_COUNTED = 2,  /* in the verdict's figures */
};

typedef struct goal {
    program *program;
    const ir_block *block;
    const ir_instr *instr; /* NULL for an edge */
    const uint32_t *last_run;
    uint32_t line;
    uint8_t kind, flags;
    bool was_forced; /* only a steered run has met it */
} goal;

/* Start with `coverage c = {0}`. */
typedef struct coverage {
    arena arena;
    VECTOR(goal) goals; /* those that no plain run has met */
    size_t num_counted, num_impossible;
} coverage;

/* A phi that is required brings in its edges. */
void coverage_watch(coverage *c, program *p, const ir_instr *instr, unsigned flags);
/* Counts every instruction. */
void coverage_watch_all(coverage *c, program *p);
/* Requires each kill that may be conditional to split a quad. */
void coverage_watch_kills(coverage *c, program *p);

/* Takes note of what the runs since each program's `first_credited_run` met. */
void coverage_credit(coverage *c, bool was_steered);
/* After a steered run has shown a difference, none of them counts. */
void coverage_distrust_steering(coverage *c);
/* Drops the goals that no input can meet. Needs constants.h. */
void coverage_drop_impossible(coverage *c);

/* How many goals with all of `flags` are still open, or have been met only by steering. */
size_t coverage_count(const coverage *c, unsigned flags, bool was_forced);
/* The first required goal that is still open, or NULL. */
const goal *coverage_first_lack(const coverage *c);

/* What decides a GOAL_SPLIT's kill: its own condition or an if's. NULL if none of them varies. */
const ir_instr *coverage_kill_condition(const goal *split, bool *kills_if_true);

void coverage_free(coverage *c);

#endif

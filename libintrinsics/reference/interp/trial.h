/* Runs a pipeline: a shader alone, or a producer and then the consumer that its outputs feed. */
#ifndef INTERP_TRIAL_H
#define INTERP_TRIAL_H

#include "interp/interp.h"
#include "interp/machine.h"

#define MAX_STAGES 2

typedef struct pipeline {
    unsigned count;
    program stages[MAX_STAGES];
    landmarks landmarks; /* of all stages */
} pipeline;

typedef struct trial {
    unsigned count; /* of the stages that were started */
    machine stages[MAX_STAGES];
} trial;

void pipeline_prepare(pipeline *p, interp_pipeline shaders);
void pipeline_add_landmarks(pipeline *p, const pipeline *from);
void pipeline_free(pipeline *p);
size_t pipeline_num_instrs(const pipeline *p);

/* A world that suits the pipeline. */
world pipeline_world(const pipeline *p, uint64_t seed);

/*
 * Runs each stage with the step limit and the checks of `settings`, and stops after one that does
 * not finish. `reference` is the trial that this one will be held to, or NULL.
 */
void trial_run(trial *t, pipeline *p, const machine *settings, const trial *reference);
void trial_free(trial *t);

/* The last stage that ran, whose outcome is the trial's. */
static inline const machine *trial_end(const trial *t)
{
    return &t->stages[t->count - 1];
}

uint64_t trial_steps(const trial *t);

#endif

/* Runs pipelines, and prints one run for --run. */
#include "interp/trial.h"

#include <inttypes.h>

/* One run may be slow: this is a few seconds. */
#define RUN_STEP_LIMIT 10000000

void pipeline_prepare(pipeline *p, interp_pipeline shaders)
{
    p->count = shaders.next ? 2 : 1;
    program_prepare(&p->stages[0], shaders.shader);
    if (shaders.next)
        program_prepare(&p->stages[1], shaders.next);
    p->landmarks = (landmarks){0};
    pipeline_add_landmarks(p, p);
}

void pipeline_add_landmarks(pipeline *p, const pipeline *from)
{
    for (unsigned stage = 0; stage < from->count; stage++) {
        const landmarks *more = &from->stages[stage].landmarks;
        for (size_t i = 0; i < more->integers.count; i++)
            VECTOR_PUSH(&p->stages[0].arena, p->landmarks.integers, more->integers.items[i]);
        for (size_t i = 0; i < more->floats.count; i++)
            VECTOR_PUSH(&p->stages[0].arena, p->landmarks.floats, more->floats.items[i]);
    }
}

void pipeline_free(pipeline *p)
{
    for (unsigned i = 0; i < p->count; i++)
        program_free(&p->stages[i]);
}

size_t pipeline_num_instrs(const pipeline *p)
{
    return p->stages[0].num_instrs + (p->count > 1 ? p->stages[1].num_instrs : 0);
}

world pipeline_world(const pipeline *p, uint64_t seed)
{
    bool wide = p->stages[0].crosses_lanes || p->stages[p->count - 1].crosses_lanes;
    return world_create(seed, &p->landmarks, wide ? MAX_SUBGROUP_SIZE : QUAD_SIZE);
}

void trial_run(trial *t, pipeline *p, const machine *settings, const trial *reference)
{
    t->count = 0;
    do {
        unsigned i = t->count++;
        machine *m = &t->stages[i];
        *m = *settings;
        m->program = &p->stages[i];
        m->producer = i > 0 ? &t->stages[i - 1] : NULL;
        m->has_consumer = i + 1 < p->count;
        m->reference = reference ? &reference->stages[i] : NULL;
        machine_run(m);
    } while (t->count < p->count && trial_end(t)->outcome == RUN_FINISHED);
}

void trial_free(trial *t)
{
    for (unsigned i = 0; i < t->count; i++)
        machine_free(&t->stages[i]);
}

uint64_t trial_steps(const trial *t)
{
    return t->stages[0].steps_taken + (t->count > 1 ? t->stages[1].steps_taken : 0);
}

static void print_inputs(buffer *out, const world *w, ir_stage stage)
{
    for (size_t i = 0; i < w->chosen.count; i++) {
        const chosen_word *input = w->chosen.items[i];
        buffer_puts(out, "given");
        if (input->at.space == SPACE_INPUT || input->at.space == SPACE_SYSTEM)
            buffer_printf(out, " to invocation %u", input->owner);
        buffer_puts(out, ": ");
        address_print(out, &input->at, stage);
        buffer_puts(out, " = ");
        word_print(out, (word){input->bits, 0, UINT32_MAX});
        buffer_putc(out, '\n');
    }
}

void interp_run(buffer *out, interp_pipeline shaders, uint64_t seed)
{
    pipeline p;
    trial t;
    pipeline_prepare(&p, shaders);
    world w = pipeline_world(&p, seed);
    trial_run(&t, &p, &(machine){.world = &w, .step_limit = RUN_STEP_LIMIT}, NULL);

    buffer_printf(out, "seed %" PRIu64 ": %u invocations in subgroups of %u\n", seed,
                  t.stages[0].num_lanes, w.subgroup_size);
    print_inputs(out, &w, shaders.shader->stage);
    for (unsigned i = 0; i < t.count; i++) {
        if (i > 0)
            buffer_puts(out, "next stage:\n");
        observations_print(out, &t.stages[i].seen);
    }
    if (trial_end(&t)->outcome == RUN_FINISHED)
        buffer_puts(out, "finished\n");
    else
        buffer_printf(out, "stopped: %s\n", trial_end(&t)->reason);
    trial_free(&t);
    world_free(&w);
    pipeline_free(&p);
}
